import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compoundFile } from '../testing/compound-file.ts';
import { inspectFile } from './index.ts';
import { newAllowance } from './limits.ts';
import { openCompoundFile, readStream } from './ole/compound-file.ts';
import { decompressVba } from './ole/vba-compression.ts';
import { Parser } from './pdf/parser.ts';
import { Dictionary, Reference } from './pdf/values.ts';
import { compressVba, openXml } from './testing/build-documents.ts';
import { cases } from './testing/cases.ts';

const runs = (numRuns) => ({ seed: 20261, numRuns });
const bytes = (limits) => fc.uint8Array(limits).map((array) => Buffer.from(array));

it('VBA comes back from its compression, across chunks', () => {
  const words = fc.array(fc.constantFrom('Sub ', 'End', 'a', 'aaaaaaaa', '\r\n', 'x = 1'), {
    maxLength: 1500,
    size: 'max',
  });
  fc.assert(
    fc.property(words, (pieces) => {
      const source = pieces.join('');
      expect(decompressVba(compressVba(source), newAllowance()).toString()).toBe(source);
    }),
    runs(30),
  );
});

it('every stream comes back from a compound file that another library wrote', () => {
  const size = fc.oneof(
    fc.constantFrom(1, 63, 64, 65, 4095, 4096, 4097),
    fc.integer({ min: 1, max: 70_000 }),
  );
  const stream = fc
    .tuple(size, bytes({ minLength: 7, maxLength: 7 }))
    .map(([length, fill]) => Buffer.alloc(length, fill));
  const streams = fc.dictionary(fc.stringMatching(/^[a-z]{1,20}\d$/), stream, { minKeys: 1 });
  fc.assert(
    fc.property(streams, (content) => {
      const root = openCompoundFile(compoundFile({ ...content, Inner: content }), newAllowance());
      for (const [name, expected] of Object.entries(content)) {
        expect(readStream(root, name).equals(expected)).toBe(true);
        expect(readStream(root.storages.get('inner'), name.toUpperCase()).equals(expected)).toBe(
          true,
        );
      }
    }),
    runs(50),
  );
});

it('a PDF value reads the same however it is spelt', () => {
  const escaped = (text, prefix, radix, width) =>
    [...Buffer.from(text, 'latin1')]
      .map((byte) => prefix + byte.toString(radix).padStart(width, '0'))
      .join('');
  const gap = fc.constantFrom(' ', '\r\n', '\0', ' % a (comment\n');
  const name = fc
    .stringMatching(/^[A-Za-z]{1,8}$/)
    .chain((text) => fc.constantFrom([text, `/${text}`], [text, `/${escaped(text, '#', 16, 2)}`]));
  const string = bytes().chain((content) => {
    const text = content.toString('latin1');
    const spellings = [
      `<${escaped(text, ' ', 16, 2)}>`,
      `(${escaped(text, '\\', 8, 3)})`,
      `(${text.replace(/[()\\]/g, '\\$&')})`,
    ];
    return fc.constantFrom(...spellings.map((spelling) => [content, spelling]));
  });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc
        .oneof(fc.integer(), fc.boolean(), fc.constant(null))
        .map((plain) => [plain, String(plain)]),
      fc.nat(9999).map((number) => [new Reference(number), `${number} 0 R`]),
      name,
      string,
      fc
        .tuple(fc.array(tie('value'), { maxLength: 4 }), gap)
        .map(([members, space]) => [
          members.map(([read]) => read),
          `[${members.map(([, spelt]) => spelt).join(space)}]`,
        ]),
      fc
        .tuple(name, tie('value'), gap)
        .map(([key, member, space]) => [
          new Dictionary([[key[0], member[0]]]),
          `<<${key[1]}${space}${member[1]}${space}>>`,
        ]),
    ),
  }));
  fc.assert(
    fc.property(value, ([read, spelt]) => void expect(new Parser(spelt).value()).toEqual(read)),
    runs(300),
  );
});

it('a Word field is found wherever it is split into runs', async () => {
  const instruction = ' DDEAUTO Excel "Book 1"';
  const splits = fc.array(fc.boolean(), {
    minLength: instruction.length,
    maxLength: instruction.length,
  });
  await fc.assert(
    fc.asyncProperty(splits, async (isSplit) => {
      const text = [...instruction].map((letter, at) =>
        isSplit[at] ? `</x:instrText><x:instrText>${letter}` : letter,
      );
      const xml = `<x:fldChar x:fldCharType="begin"/><x:instrText>${text.join('')}</x:instrText>`;
      const { code } = await inspectFile(openXml('docx', { 'word/a.xml': xml }), null);
      expect(code).toMatchObject([{ kind: 'dde', source: 'Excel "Book 1"' }]);
    }),
    runs(30),
  );
});

const anyCase = fc.constantFrom(...cases.map(([, file]) => file));

it('damage never throws, and never yields text that a database would refuse', async () => {
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(0, 1, 0x7f, 0xff), fc.nat(255))),
    { minLength: 1, maxLength: 40 },
  );
  await fc.assert(
    fc.asyncProperty(anyCase, edits, async (original, changes) => {
      const file = Buffer.from(original);
      for (const [place, byte] of changes) file[place % file.length] = byte;
      const found = await inspectFile(file, 'a.doc');
      expect(found.verdict === 'clean' && !found.isFullyRead).toBe(false);
      expect(JSON.stringify(found)).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
    }),
    runs(1500),
  );
});

it('cutting a file short never makes it clean', async () => {
  const notClean = cases.filter(([, , { verdict }]) => verdict && verdict !== 'clean');
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...notClean.map(([, file]) => file)),
      fc.nat(),
      async (file, length) => {
        const { verdict } = await inspectFile(file.subarray(0, length % file.length), null);
        expect(verdict).not.toBe('clean');
      },
    ),
    runs(500),
  );
});
