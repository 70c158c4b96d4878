import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { damaged } from '../../testing/damage.ts';
import { mailWith, multipart, textPart } from '../../testing/mime-entities.ts';
import { parseMessage } from '../parse-message.ts';
import { isCalendar } from './is-calendar.ts';
import { readCalendar } from './read-calendar.ts';

const event = (...lines: string[]): string =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', 'BEGIN:VEVENT', ...lines, 'END:VEVENT', 'END:VCALENDAR'].join(
    '\r\n',
  );
const read = (text: string) => readCalendar(Buffer.from(text));

const invitation = event(
  'UID:1@a.example',
  'RRULE:FREQ=WEEKLY',
  'DTSTART;TZID="Europe/Paris":20261215T090000',
  'SUMMARY;LANGUAGE=fr:Réunion',
  'LOCATION:Room 1\\, east',
  'DESCRIPTION:Sign in\\nat https://a.exa\r\n mple/',
  'X-ALT-DESC;FMTTYPE=text/html:<p style="a:b\\;">One\\, two</p>',
  'URL:https://b.example/',
  'ATTACH:https://c.example/a.pdf',
  'CONFERENCE;VALUE=URI;LABEL="Join: now":https://d.example/',
  'X-MICROSOFT-SKYPETEAMSMEETINGURL:https://e.example/',
  'ATTACH;ENCODING=BASE64;VALUE=BINARY;FMTTYPE=text/html;X-FILENAME=a.html:PHA+',
  'BEGIN:VALARM',
  'DESCRIPTION:Reminder',
  'END:VALARM',
);

test.for([
  ['as the standard has it', invitation],
  ['with line feeds alone', invitation.replaceAll('\r', '')],
  ['after a byte order mark', `\ufeff${invitation}`],
  ['without its end', invitation.replace(/END:VEVENT.*/s, '')],
])('reads an invitation %s', ([, text]) => {
  expect(read(text)).toEqual({
    text: 'Réunion\nRoom 1, east\nSign in\nat https://a.example/\nReminder',
    html: '<p style="a:b;">One, two</p>',
    links: [
      'https://b.example/',
      'https://c.example/a.pdf',
      'https://d.example/',
      'https://e.example/',
    ],
    attachments: [
      {
        filename: 'a.html',
        contentType: 'text/html',
        contentId: null,
        content: Buffer.from('<p>'),
      },
    ],
    obstacle: null,
  });
});

test('a line that is no property counts as text', () => {
  const lines = [
    'Call us now',
    'https://a.example/',
    'DESCRIPTION;X="open:Pay',
    'SUMMARY;VALUE=INTEGER:Pay',
  ];
  expect(read(event(...lines, 'SUMMARY:After')).text).toBe([...lines, 'After'].join('\n'));
});

test.for([
  'DESCRIPTION:<a href="https://a.example/">Pay</a>',
  'DESCRIPTION;ALTREP="data:text/html,%3Ca%20href=%22https://a.example/%22%3EPay%3C/a%3E":Pay',
])('finds the HTML in %s', (line) => {
  expect(read(event(line)).html).toBe('<a href="https://a.example/">Pay</a>');
});

test('the number of files and of lines is bounded', () => {
  const crowded = read(event(...Array(101).fill('ATTACH;ENCODING=BASE64:AAAA')));
  expect([crowded.attachments.length, crowded.obstacle]).toEqual([100, 'tooManyParts']);
  expect(read('UID:1\n'.repeat(100_001)).obstacle).toBe('tooMuchText');
});

test.for([
  ['shift_jis', '会議のご案内'],
  ['windows-1252', 'L’œuvre à 5 €'],
  ['utf-16le', 'Réunion'],
])('a calendar part in %s arrives readable', async ([charset, summary]) => {
  const base64 = iconv.encode(event(`SUMMARY:${summary}`), charset).toString('base64');
  const part = `Content-Type: text/calendar; charset=${charset}\nContent-Transfer-Encoding: base64\n\n${base64}`;
  const message = await parseMessage(
    mailWith(multipart('alternative', [textPart('plain', 'Hi'), part])),
  );
  const texts = message.attachments
    .filter(isCalendar)
    .map(({ content }) => readCalendar(content).text);
  expect(texts).toEqual([summary]);
});

test.for([
  ['invite.ICS', 'A', true],
  ['a.bin', `\ufeff${invitation}`, true],
  ['a.txt', 'BEGIN:VCARD', false],
])('whether %s is a calendar', ([filename, text, expected]) => {
  const file = { filename, contentType: 'application/octet-stream', contentId: null };
  expect(isCalendar({ ...file, content: Buffer.from(text) })).toBe(expected);
});

test('a description comes back wherever it is folded, even inside a character', () => {
  const text = fc.stringMatching(/^[a-z,;: é日\n]{1,60}$/);
  const property = fc.property(text, fc.integer({ min: 1, max: 75 }), (description, width) => {
    const line = `DESCRIPTION:${description.replace(/[,;]/g, '\\$&').replaceAll('\n', '\\n')}`;
    const pieces = Buffer.from(line)
      .toString('latin1')
      .match(new RegExp(`.{1,${width}}`, 'gs'));
    expect(readCalendar(Buffer.from(event(pieces.join('\r\n ')), 'latin1')).text).toBe(description);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test('damage never throws, and never yields a link that is not a web address', () => {
  const property = fc.property(damaged(Buffer.from(invitation)), (bytes) => {
    expect(readCalendar(bytes).links.filter((link) => !/^https?:/i.test(link))).toEqual([]);
  });
  fc.assert(property, { seed: 8, numRuns: 1000 });
});
