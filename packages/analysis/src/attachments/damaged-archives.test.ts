import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { gapCausesOf } from '@mailwarden/domain';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { rar4, rar5, tar } from '../archives/testing/build-archives.ts';
import { composeMail, workspace } from '../testing/compose-mail.ts';
import { analysisOf } from '../testing/mail-fixtures.ts';
import { openFiles } from './open-files.ts';

const sample = (name: string): Buffer =>
  readFileSync(new URL(`../archives/testing/samples/${name}`, import.meta.url));
const files = { 'a.txt': Buffer.from('First'), 'b.txt': Buffer.from('Second') };
const storedZip = (entries: Record<string, Buffer>): Buffer =>
  Buffer.from(zipSync(entries, { level: 0 }));

function open(filename: string | null, content: Buffer, contentType = 'application/octet-stream') {
  return openFiles([{ filename, contentType, contentId: null, content }]);
}

async function obstaclesOf(...file: Parameters<typeof open>): Promise<string[]> {
  return (await open(...file)).flatMap(({ obstacles }) => obstacles);
}

function flipped(archive: Buffer, offset: number): Buffer {
  return Buffer.from(archive).fill(archive[offset] ^ 1, offset, offset + 1);
}

it('reports a RAR that ends inside its signature as not fully scanned', async () => {
  const { reasons } = await analysisOf(composeMail({ file: ['a.rar', 'Rar!\x1a\x07'] }), workspace);
  expect(reasons.map(({ code }) => code)).toEqual(['fileUnreadable']);
  expect(gapCausesOf(reasons)).toEqual(['damaged']);
});

describe.each([
  ['a.zip', storedZip(files)],
  ['4.rar', rar4(files)],
  ['5.rar', rar5(files)],
  ['a.tar', tar(files)],
  ['a.gz', gzipSync('First')],
  ['a.7z', sample('plain.7z')],
  ['a.cab', sample('plain.cab')],
  ['a.xz', sample('a.txt.xz')],
  ['a.bz2', sample('a.txt.bz2')],
  ['a.zst', sample('a.txt.zst')],
  ['a.iso', gunzipSync(sample('plain.iso.gz'))],
  ['udf.iso', gunzipSync(sample('udf.iso.gz'))],
])('%s', (name, whole) => {
  it('has no gap when it is whole', async () => {
    expect(await obstaclesOf(name, whole)).toEqual([]);
  });

  it('is damaged when it is cut short, inside its signature or after it', async () => {
    for (const length of [0, 1, 2, 3, 5, 6, 7, 9, 12, whole.length >> 1]) {
      expect(await obstaclesOf(name, whole.subarray(0, length)), `${length}`).toEqual(['damaged']);
    }
  });
});

it.each([
  ['a zip with a corrupt signature', 'a.zip', flipped(storedZip(files), 0)],
  ['a RAR 4 cut between two files', 'a.rar', rar4(files).subarray(0, 62)],
  ['a RAR 4 cut before its first file', 'a.rar', rar4(files).subarray(0, 20)],
  ['a RAR 4 with a corrupt header', 'a.rar', flipped(rar4(files), 22)],
  ['a cut signature under another name', 'a.txt', Buffer.from('Rar!\x1a\x07')],
  ['a cut archive inside a whole one', 'a.zip', storedZip({ 'b.7z': Buffer.from('7z') })],
])('%s is damaged', async (_, name, content) => {
  expect(await obstaclesOf(name, content)).toEqual(['damaged']);
});

it('goes by the content type only for a file without an extension', async () => {
  expect(await obstaclesOf(null, Buffer.from('PK'), 'application/zip')).toEqual(['damaged']);
  expect(await obstaclesOf('a.txt', Buffer.from('PK'), 'application/zip')).toEqual([]);
});

it('still reads a zip entry whose checksum is wrong', async () => {
  const whole = storedZip(files);
  const [archive, entry] = await open('a.zip', flipped(whole, whole.indexOf('First')));
  expect([archive.obstacles, entry.texts]).toEqual([['damaged'], ['Girst']]);
});

it('still finds the links in a text that is named as an archive', async () => {
  const [file] = await open('a.zip', Buffer.from('See https://a.example/in'));
  expect([file.obstacles, file.links.length]).toEqual([['damaged'], 1]);
});

it('does not call an archive damaged for being behind a password', async () => {
  const locked = rar5({ 'b.zip': storedZip(files) }, { isLocked: true });
  expect(await obstaclesOf('a.rar', locked)).toEqual(['encrypted']);
});
