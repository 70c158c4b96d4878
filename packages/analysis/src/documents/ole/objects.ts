import type { Findings } from '../findings.ts';
import { decodeText, take } from './binary.ts';
import { readStream, type Storage, storagesWithin } from './compound-file.ts';
import { isVbaStorage, readVba } from './vba.ts';

const packagedFile = '\x01ole10native';
const wholeFiles = ['package', 'contents'];

/** Unpacks a file embedded as an OLE package: a label, two paths, and its bytes. */
function unpackFile(stream: Buffer): { name: string; content: Buffer } {
  const labelEnd = stream.indexOf(0, 6);
  const pathEnd = stream.indexOf(0, labelEnd + 1);
  const sizeAt = pathEnd + 9 + stream.readUInt32LE(pathEnd + 5);
  // The label is free text. The file is opened under the name in its path.
  const [label, path] = [stream.subarray(6, labelEnd), stream.subarray(labelEnd + 1, pathEnd)];
  const name = decodeText(path).split(/[\\/]/).at(-1) || decodeText(label);
  return { name, content: take(stream, sizeAt + 4, stream.readUInt32LE(sizeAt)) };
}

function takeOut(object: Storage, name: string, findings: Findings): void {
  const whole = wholeFiles.find((stream) => object.streams.has(stream));
  const native = object.streams.get(packagedFile)?.();
  // Paint and other old programs keep data of their own in the same stream.
  if (native?.readUInt16LE(4) === 2) {
    const file = unpackFile(native);
    findings.embed(file.name, file.content);
  } else {
    findings.embed(name, whole ? readStream(object, whole) : object);
  }
}

/** What a document keeps in a storage of its own: its VBA project, or something embedded. */
export function readOleObject(object: Storage, name: string, findings: Findings): void {
  const vba = object.storages.get('vba');
  if (vba && isVbaStorage(vba)) {
    readVba(vba, findings);
    return;
  }
  const before = findings.embedded.length;
  findings.attempt(() => takeOut(object, name, findings));
  if (findings.embedded.length === before) findings.embed(name, null);
}

/** Word names an object's storage `_123`, and Excel `MBD123`. */
const isObject = ({ name }: Storage): boolean => /^(_\d+|MBD[\da-f]+)$/i.test(name);

/** A form's check boxes and buttons are objects too, but no files. */
const isControl = ({ streams }: Storage): boolean =>
  streams.has('\x03ocxname') && !streams.has(packagedFile);

/** The VBA projects and the embedded objects, wherever in the file they are. */
export function readStorages(root: Storage, findings: Findings): void {
  for (const storage of storagesWithin(root, isObject)) {
    if (isVbaStorage(storage)) readVba(storage, findings);
    if (storage !== root && isObject(storage) && !isControl(storage))
      readOleObject(storage, '', findings);
  }
}
