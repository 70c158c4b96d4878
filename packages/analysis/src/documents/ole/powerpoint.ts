import type { Content } from '../content.ts';
import type { Findings } from '../findings.ts';
import { inflate } from '../limits.ts';
import { take } from './binary.ts';
import { openCompoundFile, readStream, type Storage } from './compound-file.ts';
import { readOleObject } from './objects.ts';
import { addOfficeArt } from './office-art.ts';

// [MS-PPT].

const types = {
  text: 0x0fba,
  linkId: 0x0fd3,
  hyperlink: 0x0fd7,
  action: 0x0ff3,
  object: 0x1011,
  master: 0x03f8,
  wideText: 0x0fa0,
  narrowText: 0x0fa8,
};
const texts = { linkTarget: 1, actionTarget: 2 };
const encryptedToken = 0xf3d1c4df;
const runProgram = 2;

interface Atom {
  type: number;
  instance: number;
  data: Buffer;
  isInHyperlink: boolean;
  isInMaster: boolean;
}

/** A container's records simply follow its header, so no recursion is needed. */
function* atomsOf(stream: Buffer): Generator<Atom> {
  let hyperlinkEnd = 0;
  let masterEnd = 0;
  for (let at = 0; at + 8 <= stream.length; at += 8) {
    const [options, type] = [stream.readUInt16LE(at), stream.readUInt16LE(at + 2)];
    const data = take(stream, at + 8, stream.readUInt32LE(at + 4));
    if (type === types.hyperlink) hyperlinkEnd = at + 8 + data.length;
    if (type === types.master) masterEnd = at + 8 + data.length;
    if ((options & 0xf) === 0xf) continue;
    yield {
      type,
      instance: options >> 4,
      data,
      isInHyperlink: at < hyperlinkEnd,
      isInMaster: at < masterEnd,
    };
    at += data.length;
  }
}

/** The VBA project is kept like any embedded object, outside the file's own directory. */
function readObject({ instance, data }: Atom, findings: Findings): void {
  const file = instance === 1 ? inflate(data.subarray(4), findings.left) : data;
  readOleObject(openCompoundFile(file, findings.left), '', findings);
}

const textOf = ({ type, instance, data }: Atom, wanted: number): string | undefined =>
  type === types.text && instance === wanted ? data.toString('utf16le') : undefined;

/** The targets of the hyperlinks, by id. */
function readLinks(stream: Buffer, findings: Findings): Map<number, string> {
  const targets = new Map<number, string>();
  let id = 0;
  for (const atom of atomsOf(stream)) {
    if (atom.type === types.linkId) id = atom.data.readUInt32LE();
    const target = atom.isInHyperlink && textOf(atom, texts.linkTarget);
    if (!target) continue;
    targets.set(id, target);
    findings.add('links', target);
  }
  return targets;
}

/** An action names its program by the id of a hyperlink, or in the text that follows it. */
function readActiveParts(stream: Buffer, links: Map<number, string>, findings: Findings): void {
  let followsLaunch = false;
  for (const atom of atomsOf(stream)) {
    const { type, data } = atom;
    if (type === types.object) findings.attempt(() => readObject(atom, findings));
    const named = followsLaunch && textOf(atom, texts.actionTarget);
    followsLaunch = type === types.action && data[8] === runProgram;
    if (followsLaunch) findings.add('automaticActions', 'Launch');
    const program = followsLaunch ? links.get(data.readUInt32LE(4)) : named;
    if (program) findings.addCode('launch', 'Launch', program.replaceAll('%20', ' '));
  }
}

/** A master holds prompts such as "Click to edit", which no slide shows. */
function addSlideText(stream: Buffer, content: Content): void {
  for (const { type, data, isInMaster } of atomsOf(stream)) {
    if (isInMaster || (type !== types.wideText && type !== types.narrowText)) continue;
    const text = data.toString(type === types.wideText ? 'utf16le' : 'latin1');
    content.addText(text.replace(/[\r\v]/g, '\n'));
  }
}

export function readPowerPoint(root: Storage, findings: Findings): void {
  const user = root.streams.get('current user')?.();
  if (user?.readUInt32LE(12) === encryptedToken || root.streams.has('encryptedsummary')) {
    findings.needsPassword();
    return;
  }
  const stream = readStream(root, 'PowerPoint Document');
  findings.defer((content) => addSlideText(stream, content));
  if (root.streams.has('pictures'))
    findings.defer((content) => addOfficeArt(readStream(root, 'Pictures'), content));
  const links = findings.attempt(() => readLinks(stream, findings));
  readActiveParts(stream, links ?? new Map(), findings);
}
