import { BaseBlock, fromBER, ObjectIdentifier } from 'asn1js';
import type { Obstacle } from '../../files/obstacle.ts';
import { ObstacleError } from '../../files/obstacle-error.ts';
import { obstacleTo } from './unpacked.ts';

// RFC 5652. The ASN.1 library's tree parser gives nothing after an error, so the elements are
// visited one by one. This reads whatever a mail program could still show of a damaged message.

export interface SignedData {
  /** Null when there is none, as in a detached signature or a bundle of certificates. */
  content: Buffer | null;
  obstacle: Obstacle | null;
}

/** An element's path: its child index at each level, such as `/1/0`. */
type Path = string;

const contentTypePath: Path = '/0';
/** ContentInfo.content, SignedData, encapContentInfo, eContent. */
const contentPath: Path = '/1/0/2/1/';

const signedDataType = '1.2.840.113549.1.7.2';
const encryptedTypes = new Set([
  '1.2.840.113549.1.7.3', // enveloped-data
  '1.2.840.113549.1.7.4', // signed-and-enveloped-data
  '1.2.840.113549.1.7.6', // encrypted-data
  '1.2.840.113549.1.9.16.1.23', // authenticated-enveloped-data
]);

const maxDepth = 64;
/** Outlook writes content in chunks of about a kilobyte, each of which is an element. */
const maxElements = 200_000;

interface Walk {
  bytes: Buffer;
  elementsLeft: number;
  chunks: Buffer[];
}

interface ElementHeader {
  isConstructed: boolean;
  valueStart: number;
  /** Null for the indefinite form, in which two zero bytes mark the end. */
  valueEnd: number | null;
}

function readHeader(bytes: Buffer, start: number): ElementHeader {
  const { idBlock, lenBlock } = new BaseBlock();
  const lengthStart = idBlock.fromBER(bytes, start, bytes.length - start);
  if (lengthStart === -1) throw new ObstacleError('damaged');
  const valueStart = lenBlock.fromBER(bytes, lengthStart, bytes.length - lengthStart);
  if (valueStart === -1) throw new ObstacleError('damaged');
  const valueEnd = lenBlock.isIndefiniteForm ? null : valueStart + lenBlock.length;
  return { isConstructed: idBlock.isConstructed, valueStart, valueEnd };
}

function requireSignedData(contentType: Buffer): void {
  const { result } = fromBER(contentType);
  if (!(result instanceof ObjectIdentifier)) throw new ObstacleError('damaged');
  const type = result.getValue();
  if (type === signedDataType) return;
  throw new ObstacleError(encryptedTypes.has(type) ? 'encrypted' : 'unsupported');
}

/** Visits one element and all inside it, and returns the offset that follows it. */
function visit(walk: Walk, start: number, path: Path, depth: number): number {
  const { bytes, chunks } = walk;
  if (depth > maxDepth) throw new ObstacleError('tooDeep');
  walk.elementsLeft -= 1;
  if (walk.elementsLeft < 0) throw new ObstacleError('tooManyParts');

  const { isConstructed, valueStart, valueEnd } = readHeader(bytes, start);
  if (isConstructed) {
    const isEnd = (at: number): boolean =>
      valueEnd === null ? bytes.readUInt16BE(at) === 0 : at >= valueEnd;
    let offset = valueStart;
    for (let index = 0; !isEnd(offset); index += 1)
      offset = visit(walk, offset, `${path}/${index}`, depth + 1);
    return valueEnd ?? offset + 2;
  }

  if (valueEnd === null) throw new ObstacleError('damaged');
  if (path === contentTypePath) requireSignedData(bytes.subarray(start, valueEnd));
  if (path.startsWith(contentPath)) chunks.push(bytes.subarray(valueStart, valueEnd));
  if (valueEnd > bytes.length) throw new ObstacleError('damaged');
  return valueEnd;
}

/** The content of CMS signed-data, in DER or BER. The signature is not verified. Never throws. */
export function readSignedData(bytes: Buffer): SignedData {
  const walk: Walk = { bytes, elementsLeft: maxElements, chunks: [] };
  const obstacle = obstacleTo(() => {
    if (!readHeader(bytes, 0).isConstructed) throw new ObstacleError('damaged');
    visit(walk, 0, '', 0);
  });
  return { content: walk.chunks.length > 0 ? Buffer.concat(walk.chunks) : null, obstacle };
}
