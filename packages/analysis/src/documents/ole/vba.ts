import type { Findings } from '../findings.ts';
import { decodeText, take, westernCodePage } from './binary.ts';
import { readStream, type Storage } from './compound-file.ts';
import { decompressVba } from './vba-compression.ts';

// [MS-OVBA].

const records = {
  codePage: 0x03,
  version: 0x09,
  end: 0x10,
  stream: 0x1a,
  offset: 0x31,
  unicodeStream: 0x32,
};

/** The procedures that Office calls when a document is opened, made, shown or closed. */
const automatic =
  /\b(?:Sub|Function)[ \t]+(Auto_?(?:Open|Close|Exec|Exit|New)|Document_?(?:Open|Close|New|BeforeClose)|Workbook_(?:Open|Activate|BeforeClose|Deactivate)|\w{1,60}_(?:Painted|Layout))\b/gi;

interface Module {
  name: string;
  offset: number;
  codePage: number;
}

function listModules(directory: Buffer): Module[] {
  const modules: Module[] = [];
  let [name, codePage] = ['', westernCodePage];
  for (let at = 0; directory.readUInt16LE(at) !== records.end; ) {
    const id = directory.readUInt16LE(at);
    // This one record states a size of 4 and holds 6 bytes.
    const data = take(
      directory,
      at + 6,
      id === records.version ? 6 : directory.readUInt32LE(at + 2),
    );
    if (id === records.codePage) codePage = data.readUInt16LE();
    if (id === records.stream) name = decodeText(data, codePage);
    if (id === records.unicodeStream) name = data.toString('utf16le');
    if (id === records.offset) modules.push({ name, codePage, offset: data.readUInt32LE() });
    at += 6 + data.length;
  }
  return modules;
}

function readModule(vba: Storage, { name, offset, codePage }: Module, findings: Findings): void {
  const text = decodeText(
    decompressVba(readStream(vba, name).subarray(offset), findings.left),
    codePage,
  );
  const source = text
    .replaceAll('\r\n', '\n')
    .replace(/^Attribute [\w.]*VB_[\w.]+ = [^\n:]*$\n?/gm, '')
    .trim();
  if (source) findings.addCode('vba', name, source);
  for (const [, procedure = ''] of source.replaceAll(' _\n', ' ').matchAll(automatic)) {
    findings.add('automaticActions', procedure);
  }
}

export const isVbaStorage = ({ name, streams }: Storage): boolean =>
  streams.has('dir') && (name.toLowerCase() === 'vba' || streams.has('_vba_project'));

export function readVba(vba: Storage, findings: Findings): void {
  const before = findings.code.length;
  const modules = findings.attempt(() =>
    listModules(decompressVba(readStream(vba, 'dir'), findings.left)),
  );
  for (const module of modules ?? []) findings.attempt(() => readModule(vba, module, findings));
  // A project whose source is gone may still run from its compiled form.
  if (findings.code.length === before) findings.addCode('vba', vba.name, '');
}
