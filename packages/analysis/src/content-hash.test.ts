import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { contentHash } from './content-hash.ts';

const message = 'From: a@example.com\nMessage-ID: <1@example.com>\n\nStatus: open\nFrom here on\n';

function hash(text: string): string {
  return contentHash(Buffer.from(text));
}

it('is a SHA-256 that stored identities can rely on', () => {
  expect(hash(message)).toBe(createHash('sha256').update(`\n${message.trimEnd()}`).digest('hex'));
});

it.each([
  ['CRLF', message.replaceAll('\n', '\r\n')],
  ['CR', message.replaceAll('\n', '\r')],
  ['trailing newlines', `${message}\r\n\n`],
  ['a BOM', `\ufeff${message}`],
  ['a postmark', `From - Mon Jan  5 09:00:00 2026\n${message}`],
  ['mbox quoting', message.replace('From here', '>From here')],
  ['Takeout headers', `X-GM-THRID: 1\nX-Gmail-Labels: Inbox,\n Opened\n${message}`],
  ['Thunderbird headers', `X-Mozilla-Status: 0001\nX-Mozilla-Keys:   \n${message}`],
  ['flags as the last headers', message.replace('\n\n', '\nstatus: RO\nContent-Length: 9\n\n')],
])('ignores %s', (_name, stored) => {
  expect(hash(stored)).toBe(hash(message));
});

it.each([
  ['another body under the same Message-ID', message.replace('here', 'now')],
  ['a body line that looks like a store header', message.replace('open', 'paid')],
  ['another sender', message.replace('a@', 'b@')],
  ['another recipient', `Delivered-To: b@example.com\n${message}`],
])('tells apart %s', (_name, other) => {
  expect(hash(other)).not.toBe(hash(message));
});
