import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { gzipSync as gzipNamed, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { isArchive, readArchive } from './index.ts';
import { rar4, rar5, rar5WithHiddenNames, tar } from './testing/build-archives.ts';

const sample = (name: string): Buffer =>
  readFileSync(new URL(`testing/samples/${name}`, import.meta.url));
const zip = (files): Buffer => Buffer.from(zipSync(files, { mtime: '2020-03-02' }));
const allowance = () => ({ files: 100, bytes: 1_000_000 });

/** Changes a field of the first entry in a zip's central directory. */
function patched(archive: Buffer, offset: number, value: number): Buffer {
  archive.writeUInt16LE(value, archive.indexOf('PK\x01\x02') + offset);
  return archive;
}

async function read(content: Buffer, left = allowance(), name = 'archive') {
  const { entries, obstacle } = await readArchive(content, name, left);
  const files = Object.fromEntries(entries.map((entry) => [entry.name, String(entry.content)]));
  return { files, obstacle };
}

const one = { 'a.txt': Buffer.from('First') };
const both = { 'a.txt': 'First', 'folder/請求書.txt': 'Second' };
const builders = Object.entries({ zip, tar, rar4, rar5 });

it.each([
  ['7z', sample('plain.7z'), both],
  ['xz', sample('a.txt.xz'), { archive: 'First' }],
  ['bzip2', sample('a.txt.bz2'), { archive: 'First' }],
  ['Zstandard', sample('a.txt.zst'), { archive: 'First' }],
  ['UDF', gunzipSync(sample('udf.iso.gz')), both],
  ['a name that leaves the folder', tar({ '../a.txt': one['a.txt'] }), { 'a.txt': 'First' }],
  [
    'a tar with links, and leaves them out',
    gunzipSync(sample('links.tar.gz')),
    { 'a.txt': 'First' },
  ],
  ['ISO 9660', gunzipSync(sample('plain.iso.gz')), both],
  ['cabinet', sample('plain.cab'), { 'a.txt': 'First' }],
  ['RAR 5', rar5({ '請求書.txt': Buffer.from('Second') }), { '請求書.txt': 'Second' }],
  ['an empty zip', zip({}), {}],
])('unpacks %s', async (_, content, files) => {
  expect(isArchive(content)).toBe(true);
  expect(await read(content)).toEqual({ files, obstacle: null });
});

it.each(['', 'Hello', 'BZh9 is a word', '%PDF-1.7'])('takes %j for no archive', (text) => {
  expect(isArchive(Buffer.from(text))).toBe(false);
});

it.each([
  ['report.csv.GZ', gzipSync('First'), 'report.csv'],
  ['outer.zip/backup.tgz', gzipSync('First'), 'backup.tar'],
  ['a.gz', Buffer.from(gzipNamed(one['a.txt'], { filename: 'stated.js' })), 'stated.js'],
])('names the entry of the gzip %s', async (name, content, entry) => {
  expect(await read(content, allowance(), name)).toEqual({
    files: { [entry]: 'First' },
    obstacle: null,
  });
});

describe('gives the true cause, and the names that it can see', () => {
  const named = { 'a.txt': '' };
  const zeros = Buffer.alloc(5_000_000);

  it.each([
    ['encrypted', 'a zip', patched(zip(one), 8, 1), named],
    ['encrypted', 'a 7z', sample('locked.7z'), { ...named, 'folder/請求書.txt': '' }],
    ['encrypted', 'a 7z with hidden names', sample('hidden-names.7z'), {}],
    ['encrypted', 'a RAR 4', rar4({ ...one, b: zeros }, { isLocked: true }), { ...named, b: '' }],
    ['encrypted', 'a RAR 5', rar5({ ...one, b: zeros }, { isLocked: true }), { ...named, b: '' }],
    ['encrypted', 'a RAR 5 with hidden names', rar5WithHiddenNames(), {}],
    ['unsupported', 'a zip in Deflate64', patched(zip(one), 10, 9), named],
    ['unsupported', 'ACE', Buffer.from('\0\0\0\0\0\0\0**ACE**'), {}],
    ['damaged', 'a cut zip', zip(one).subarray(0, 40), {}],
    ['damaged', 'a cut gzip', gzipSync('First').subarray(0, 14), { archive: '' }],
    ['damaged', 'a cut tar', tar(one).subarray(0, 514), { 'a.txt': 'Fi' }],
    ['damaged', 'a cut 7z', sample('plain.7z').subarray(0, 60), {}],
    ['damaged', 'a cut RAR 4', rar4(one).subarray(0, -9), { 'a.txt': 'Fir' }],
    ['damaged', 'a cut RAR 5', rar5(one).subarray(0, -10), { 'a.txt': 'Fir' }],
    ['damaged', 'a RAR that is only a signature', Buffer.from('Rar!\x1a\x07\0'), {}],
    ['damaged', 'a zip that understates a size', patched(zip({ a: zeros }), 26, 0), { a: '' }],
    ['tooLarge', 'a zip', zip({ zeros, ...one }), { zeros: '', 'a.txt': 'First' }],
    ['tooLarge', 'a gzip', gzipSync(zeros), { archive: '' }],
    ['tooLarge', 'a 7z', sample('zeros.7z'), { zeros: '' }],
    ['tooLarge', 'a tar', tar({ zeros, ...one }), { zeros: '', ...named }],
    ['tooLarge', 'a dictionary of 512 MB', sample('dictionary.xz'), { archive: '' }],
  ])('%s: %s', async (obstacle, _, content, files) => {
    expect(await read(content)).toEqual({ files, obstacle });
  });
});

describe.each(builders)('%s', (_, build) => {
  it('stops at the number of files allowed', async () => {
    const archive = build({ ...one, 'b.txt': Buffer.from('Second') });
    expect(await read(archive, { files: 1, bytes: 100 })).toEqual({
      files: { 'a.txt': 'First' },
      obstacle: 'tooManyParts',
    });
  });

  it('gives back every file, and takes just their size from the allowance', async () => {
    const content = fc
      .tuple(fc.nat(150_000), fc.uint8Array({ minLength: 7, maxLength: 7 }))
      .map(([length, fill]) => Buffer.alloc(length, fill));
    const names = fc.stringMatching(/^[a-z]{1,12}\.[a-z]{3}$/);
    const property = fc.asyncProperty(
      fc.dictionary(names, content, { minKeys: 1, maxKeys: 4 }),
      async (files) => {
        const left = allowance();
        const { entries, obstacle } = await readArchive(build(files), 'archive', left);
        const whole = entries.filter((entry) => entry.content.equals(files[entry.name]));
        expect([whole.map(({ name }) => name), obstacle]).toEqual([Object.keys(files), null]);
        expect(left).toEqual({
          files: allowance().files - entries.length,
          bytes: allowance().bytes - Buffer.concat(Object.values(files)).length,
        });
      },
    );
    await fc.assert(property, { seed: 20261, numRuns: 15 });
  });
});

it('never throws on damage, overdraws the allowance or touches the process', async () => {
  const processState = () => [
    process.exitCode,
    process.eventNames().map(process.listeners, process),
  ];
  const before = processState();
  const archives = fc.constantFrom(
    ...builders.map(([, build]) => build(one)),
    ...['plain.7z', 'zeros.7z', 'plain.cab', 'a.txt.xz'].map(sample),
    gzipSync('First'),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(archives, edits, async (original, changes) => {
    const content = Buffer.from(original);
    for (const [place, byte] of changes) content[place % content.length] = byte;
    const left = allowance();
    const { entries } = await readArchive(content, 'archive', left);
    const unpacked = Buffer.concat(entries.map((entry) => entry.content)).length;
    expect(unpacked).toBeLessThanOrEqual(allowance().bytes - left.bytes);
    expect(left.bytes).toBeGreaterThanOrEqual(0);
  });
  await fc.assert(property, { seed: 20261, numRuns: 150 });
  expect(processState()).toEqual(before);
});
