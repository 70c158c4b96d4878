import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compressedRtf, encapsulatedHtml, escapeRtf } from '../../testing/compressed-rtf.ts';
import { damaged } from '../../testing/damage.ts';
import { decompressRtf } from './decompress-rtf.ts';
import { isRtf, readRtf } from './read-rtf.ts';

const read = (body: string) => readRtf(Buffer.from(`{\\rtf1\\ansi ${body}}`, 'latin1'));
const field = (code: string) => `{\\field{\\*\\fldinst{${code}}}{\\fldrslt{\\ul Sign} in}}`;

test.for([
  ['paragraphs', String.raw`One\par Two\tab 2\line\{3\}`, 'One\nTwo\t2\n{3}'],
  ['the code page', String.raw`\ansicpg1251 \'c4\'e0`, 'Да'],
  ['the font', String.raw`{\fonttbl{\f1\fcharset128 Gothic;}}{\f1\'83e\'95\\}\'e9`, 'テ表é'],
  ['Unicode', String.raw`\u8364?5 \uc2\u26085\'93\'fa\uc0\u-10179\u-8704 !`, '€5 日😀!'],
  ['hidden text', String.raw`Pay{\v xx}Pal`, 'PayPal'],
  ['what is not text', String.raw`{\info{\title T}}{\*\new N}{\pict\bin2 }}ff}Seen`, 'Seen'],
  ['a text box', String.raw`{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Boxed}}}`, 'Boxed'],
])('reads %s', ([, body, plain]) => {
  expect(read(body)).toMatchObject({ plain, obstacle: null, hasObjects: false });
});

test.for([
  'HYPERLINK "https://a.example/?b&c"',
  'HYPERLINK https://a.example/?b&c',
  String.raw` hyperlink \\o "Tip" "https://a.example/?b&c" \\h`,
  'HYPER}{LINK "https://a.exa}{mple/?b&c"',
])('the field %s is a link', (code) => {
  expect(read(`<${field(code)}`)).toMatchObject({
    html: '&lt;<a href="https://a.example/?b&amp;c">Sign in</a>',
    plain: '<Sign in <https://a.example/?b&c>',
  });
});

test('another field shows only its result', () => {
  expect(read(field('PAGE')).html).toBe('Sign in');
});

test('encapsulated HTML leaves out what only a word processor shows, which the text keeps', () => {
  const body = String.raw`\fromhtml1{\*\htmltag <b>}Both\htmlrtf  RTF\htmlrtf0{\*\htmltag </b>}`;
  expect(read(body)).toMatchObject({ html: '<b>Both</b>', plain: 'Both RTF' });
});

test('tells of an embedded object', () => {
  const object = String.raw`{\object\objemb{\*\objdata 0105}{\result Icon}}`;
  expect(read(object)).toMatchObject({ plain: 'Icon', hasObjects: true });
});

test.for([
  ['damaged', 'Kept{'],
  ['tooDeep', `Kept${'{'.repeat(2000)}`],
  ['tooMuchText', `Kept${'a'.repeat(5_000_000)}\\par more`],
])('keeps what it read of a document that is %s', ([obstacle, body]) => {
  const result = read(body);
  expect([result.plain.slice(0, 4), result.obstacle]).toEqual(['Kept', obstacle]);
});

test('knows RTF by its first bytes', () => {
  expect(['{\\rtf1', '{\\rt ', '{"a"'].map((text) => isRtf(Buffer.from(text)))).toEqual([
    true,
    true,
    false,
  ]);
});

test('any text and any HTML come back from compressed RTF', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    const html = `<p title="é">${text.replaceAll('<', '&lt;')}</p>`;
    const unpack = (rtf: string) => readRtf(decompressRtf(compressedRtf(rtf)).rtf);
    expect(unpack(`{\\rtf1 ${escapeRtf(text)}}`).plain).toBe(text);
    expect(unpack(encapsulatedHtml(html)).html).toBe(html);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a size in the header cannot make the output larger than the input allows', () => {
  const packed = compressedRtf('{\\rtf1 Short}').subarray(0, -2);
  packed.fill(0x7f, 0, 8);
  const { rtf, obstacle } = decompressRtf(packed);
  expect([rtf.toString(), obstacle]).toEqual(['{\\rtf1 Short}', 'damaged']);
});

test('only the beginning of a very large body is unpacked', () => {
  const packed = Buffer.concat([compressedRtf('{\\rtf1 Start'), Buffer.alloc(2 * 1024 ** 2)]);
  const { rtf, obstacle } = decompressRtf(packed);
  expect([readRtf(rtf).plain, obstacle]).toEqual(['Start', 'tooLarge']);
});

test('damage never throws, and never gives more than the input could hold', () => {
  const whole = compressedRtf(
    `{\\rtf1{\\fonttbl{\\f0\\fcharset128 A;}}\\'83e${field('HYPERLINK x')}}`,
  );
  const property = fc.property(damaged(whole), (packed) => {
    expect(readRtf(decompressRtf(packed).rtf).plain.length).toBeLessThan(whole.length * 8);
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});
