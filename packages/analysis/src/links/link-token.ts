import { createCipheriv, createDecipheriv, createHmac } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { withoutFormSuffix } from '@mailwarden/domain';

// A token is base64url of key id (4 bytes), nonce (12), AES-256-GCM ciphertext and tag (16), and then
// the digit of this format, which also keeps mail clients from dropping a final `-` or `_`. It carries
// all that a click needs, so it outlives every record. Tokens in people's mail must open for good.

export interface LinkKey {
  id: number;
  secret: string;
}

/** What a rewritten link stands for. */
export interface SealedLink {
  emailId: string;
  recipient: string;
  url: string;
}

/** The keys of one workspace, and the address that its links begin with. */
export interface OwnLinks {
  prefix: string;
  keys: readonly LinkKey[];
}

const format = '1';
const algorithm = 'aes-256-gcm';
const [idEnd, nonceEnd, tagLength, uuidLength] = [4, 16, 16, 16];

const derive = (key: string | Buffer, data: string | Buffer): Buffer =>
  createHmac('sha256', key).update(data).digest();

/**
 * Encrypts a link into a token. The nonce is derived from the content, so that rewriting is
 * repeatable.
 */
export function sealLink({ id, secret }: LinkKey, { emailId, recipient, url }: SealedLink): string {
  const text = deflateRawSync(JSON.stringify([recipient, url]));
  const plain = Buffer.concat([Buffer.from(emailId.replaceAll('-', ''), 'hex'), text]);
  const head = Buffer.alloc(nonceEnd);
  head.writeUInt32BE(id);
  derive(derive(secret, 'nonce'), plain).copy(head, idEnd);
  const cipher = createCipheriv(algorithm, derive(secret, 'cipher'), head.subarray(idEnd)).setAAD(
    head,
  );
  const sealed = Buffer.concat([head, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  return sealed.toString('base64url') + format;
}

function toBytes(token: string): Buffer | null {
  const bytes = Buffer.from(token.slice(0, -1), 'base64url');
  const isWhole =
    bytes.length > nonceEnd + uuidLength + tagLength &&
    bytes.toString('base64url') + format === token;
  return isWhole ? bytes : null;
}

export function keyIdOf(token: string): number | null {
  return toBytes(token)?.readUInt32BE() ?? null;
}

/** Decrypts a token. Null unless one of these keys sealed it and it is unaltered. */
export function openLink(keys: readonly LinkKey[], token: string): SealedLink | null {
  const bytes = toBytes(token);
  const key = bytes && keys.find(({ id }) => id === bytes.readUInt32BE());
  if (!bytes || !key) return null;
  try {
    const head = bytes.subarray(0, nonceEnd);
    const decipher = createDecipheriv(
      algorithm,
      derive(key.secret, 'cipher'),
      head.subarray(idEnd),
    );
    decipher.setAAD(head).setAuthTag(bytes.subarray(-tagLength));
    const plain = Buffer.concat([
      decipher.update(bytes.subarray(nonceEnd, -tagLength)),
      decipher.final(),
    ]);
    const [recipient, url]: [string, string] = JSON.parse(
      inflateRawSync(plain.subarray(uuidLength)).toString(),
    );
    const emailId = plain
      .toString('hex', 0, uuidLength)
      .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    return { emailId, recipient, url };
  } catch {
    return null;
  }
}

/**
 * Opens one of our rewritten links. The prefix must match too: a valid token on another host could
 * lead anywhere.
 */
export function openOwnLink({ prefix, keys }: OwnLinks, link: string): SealedLink | null {
  return link.startsWith(prefix)
    ? openLink(keys, withoutFormSuffix(link.slice(prefix.length)))
    : null;
}
