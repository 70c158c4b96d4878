import { createCipheriv, createDecipheriv, createHash } from 'node:crypto';
import { Dictionary, type Value } from './values.ts';

// The standard security handler of ISO 32000, for the empty password alone. Many PDFs are
// encrypted only to restrict printing, and open for anyone.

export type Decrypt = (data: Buffer, number: number, generation: number) => Buffer;

const padding = Buffer.from(
  '28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a',
  'hex',
);

const hash = (algorithm: string, ...parts: Buffer[]): Buffer =>
  createHash(algorithm).update(Buffer.concat(parts)).digest();

const bytesOf = (value: Value | undefined): Buffer =>
  Buffer.isBuffer(value) ? value : Buffer.alloc(0);

/** RC4, which Node's crypto no longer offers. */
function rc4(key: Uint8Array, data: Buffer): Buffer {
  const state = Buffer.from(Array.from({ length: 256 }, (_, index) => index));
  const at = (index: number): number => state[index & 0xff] ?? 0;
  let j = 0;
  const mix = (i: number, extra: number): void => {
    j = (j + at(i) + extra) & 0xff;
    [state[i & 0xff], state[j]] = [at(j), at(i)];
  };
  for (let i = 0; i < 256; i++) mix(i, key[i % key.length] ?? 0);
  j = 0;
  return Buffer.from(
    Uint8Array.from(data).map((byte, index) => {
      mix(index + 1, 0);
      return byte ^ at(at(index + 1) + at(j));
    }),
  );
}

function decryptBlocks(key: Buffer, iv: Buffer, data: Buffer): Buffer {
  return createDecipheriv(`aes-${8 * key.length}-cbc`, key, iv)
    .setAutoPadding(false)
    .update(data);
}

function aes(key: Buffer, data: Buffer): Buffer {
  if (data.length < 32) return Buffer.alloc(0);
  const plain = decryptBlocks(key, data.subarray(0, 16), data.subarray(16));
  return plain.subarray(0, plain.length - Math.min(plain.at(-1) ?? 0, 16));
}

/** The file key for revisions 2 to 4. Null when the empty password is not the right one. */
function shortKey(settings: Dictionary, revision: number, fileId: Buffer): Buffer | null {
  const bits = revision === 4 ? 128 : Number(settings.get('Length') ?? 40);
  const length = revision === 2 ? 5 : bits / 8;
  const permissions = Buffer.alloc(4);
  permissions.writeInt32LE(Number(settings.get('P')) | 0);
  const plainMetadata = Buffer.alloc(
    revision === 4 && settings.get('EncryptMetadata') === false ? 4 : 0,
    0xff,
  );

  let key = hash(
    'md5',
    padding,
    bytesOf(settings.get('O')).subarray(0, 32),
    permissions,
    fileId,
    plainMetadata,
  ).subarray(0, length);
  for (let round = 0; revision > 2 && round < 50; round++)
    key = hash('md5', key).subarray(0, length);

  let check = revision === 2 ? padding : hash('md5', padding, fileId);
  for (let round = 0; round < (revision === 2 ? 1 : 20); round++) {
    check = rc4(
      Uint8Array.from(key, (byte) => byte ^ round),
      check,
    );
  }
  return check.equals(bytesOf(settings.get('U')).subarray(0, check.length)) ? key : null;
}

function hashSalt(salt: Buffer, revision: number): Buffer {
  let key = hash('sha256', salt);
  for (let round = 0, last = 0; revision > 5 && (round < 64 || last > round - 32); round++) {
    const cipher = createCipheriv('aes-128-cbc', key.subarray(0, 16), key.subarray(16, 32));
    const mixed = cipher.update(Buffer.alloc(64 * key.length, key));
    const choice = mixed.subarray(0, 16).reduce((sum, byte) => sum + byte, 0) % 3;
    key = hash(`sha${256 + 128 * choice}`, mixed);
    last = mixed.at(-1) ?? 0;
  }
  return key.subarray(0, 32);
}

/** The file key for revisions 5 and 6. */
function longKey(settings: Dictionary, revision: number): Buffer | null {
  const user = bytesOf(settings.get('U'));
  if (!hashSalt(user.subarray(32, 40), revision).equals(user.subarray(0, 32))) return null;
  const wrapping = hashSalt(user.subarray(40, 48), revision);
  return decryptBlocks(wrapping, Buffer.alloc(16), bytesOf(settings.get('UE')).subarray(0, 32));
}

/**
 * The encryption method. Null when strings and streams use different ones, which is unsupported.
 */
function methodOf(settings: Dictionary): Value {
  if (Number(settings.get('V')) < 4) return 'V2';
  const [filters, name] = [settings.get('CF'), settings.get('StmF')];
  const filter = filters instanceof Dictionary ? filters.get(String(name)) : null;
  return filter instanceof Dictionary && name === settings.get('StrF')
    ? (filter.get('CFM') ?? null)
    : null;
}

/** Null when the file needs a password or a certificate. */
export function openWithoutPassword(
  settings: Dictionary,
  fileId: Value | undefined,
): Decrypt | null {
  const method = methodOf(settings);
  if (settings.get('Filter') !== 'Standard' || !/^(AES)?V[23]$/.test(String(method))) return null;
  const revision = Number(settings.get('R'));
  const key =
    revision >= 5 ? longKey(settings, revision) : shortKey(settings, revision, bytesOf(fileId));
  if (!key) return null;
  if (method === 'AESV3') return (data) => aes(key, data);

  return (data, number, generation) => {
    const place = Buffer.from([number, number >> 8, number >> 16, generation, generation >> 8]);
    const salt = Buffer.from(method === 'AESV2' ? 'sAlT' : '');
    const own = hash('md5', key, place, salt).subarray(0, key.length + 5);
    return method === 'AESV2' ? aes(own, data) : rc4(own, data);
  };
}
