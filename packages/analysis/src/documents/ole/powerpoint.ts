import type { Findings } from '../findings.ts';
import { inflate } from '../limits.ts';
import { take } from './binary.ts';
import { openCompoundFile, readStream, type Storage } from './compound-file.ts';
import { readOleObject } from './objects.ts';

// [MS-PPT].

const types = { text: 0x0fba, hyperlink: 0x0fd7, action: 0x0ff3, object: 0x1011 };
const encryptedToken = 0xf3d1c4df;
const runProgram = 2;

interface Atom {
  type: number;
  instance: number;
  data: Buffer;
  isInHyperlink: boolean;
}

/** A container's records simply follow its header, so no recursion is needed. */
function* atomsOf(stream: Buffer): Generator<Atom> {
  let hyperlinkEnd = 0;
  for (let at = 0; at + 8 <= stream.length; at += 8) {
    const [options, type] = [stream.readUInt16LE(at), stream.readUInt16LE(at + 2)];
    const data = take(stream, at + 8, stream.readUInt32LE(at + 4));
    if (type === types.hyperlink) hyperlinkEnd = at + 8 + data.length;
    if ((options & 0xf) === 0xf) continue;
    yield { type, instance: options >> 4, data, isInHyperlink: at < hyperlinkEnd };
    at += data.length;
  }
}

/** The VBA project is kept like any embedded object, outside the file's own directory. */
function readObject({ instance, data }: Atom, findings: Findings): void {
  const file = instance === 1 ? inflate(data.subarray(4), findings.left) : data;
  readOleObject(openCompoundFile(file, findings.left), '', findings);
}

export function readPowerPoint(root: Storage, findings: Findings): void {
  const user = root.streams.get('current user')?.();
  if (user?.readUInt32LE(12) === encryptedToken || root.streams.has('encryptedsummary')) {
    findings.needsPassword();
    return;
  }
  for (const atom of atomsOf(readStream(root, 'PowerPoint Document'))) {
    const { type, instance, data, isInHyperlink } = atom;
    if (type === types.object) findings.attempt(() => readObject(atom, findings));
    if (type === types.action && data[8] === runProgram) findings.add('automaticActions', 'Launch');
    const isTarget = type === types.text && instance === 1 && isInHyperlink;
    if (isTarget) findings.add('links', data.toString('utf16le'));
  }
}
