import { expect, test } from 'vitest';
import { compoundFile, stringProperties } from '../testing/compound-file.ts';
import { compressedRtf, encapsulatedHtml } from '../testing/compressed-rtf.ts';
import { parseMessage } from './parse-message.ts';

function parseMsg(plain: string, rtf?: Buffer) {
  const strings = stringProperties({ '0037': 'Subject', '1000': plain });
  return parseMessage(compoundFile({ ...strings, ...(rtf && { '__substg1.0_10090102': rtf }) }));
}

test('the HTML of a .msg is taken out of its RTF', async () => {
  const html = '<p>Déjà <a href="https://a.example/">vu</a></p>';
  expect(await parseMsg('Déjà vu', compressedRtf(encapsulatedHtml(html)))).toMatchObject({
    parts: { html, plain: 'Déjà vu' },
    unread: [],
  });
});

test('RTF that was made from plain text gives no HTML', async () => {
  const { parts } = await parseMsg('Hello', compressedRtf('{\\rtf1\\fromtext Hello}'));
  expect(parts).toEqual({ html: '', plain: 'Hello' });
});

test('flattened anchors become links again', async () => {
  const { parts } = await parseMsg(
    'See bank.example <https://a.example/> or here<https://b.example/>.',
  );
  expect(parts.html).toBe(
    'See <a href="https://a.example/">bank.example</a> or here <a href="https://b.example/"></a>.',
  );
});

test('damaged RTF is reported, and the plain text is still read', async () => {
  expect(await parseMsg('Hello', Buffer.from('not compressed RTF at all'))).toMatchObject({
    parts: { html: '', plain: 'Hello' },
    unread: [{ filename: 'body.rtf', obstacle: 'damaged' }],
  });
});
