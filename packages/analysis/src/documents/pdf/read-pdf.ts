import type { Findings } from '../findings.ts';
import type { MetadataKey } from '../types.ts';
import { withCheckedStreams } from './check-streams.ts';
import { PdfFile } from './pdf-file.ts';
import { readPages } from './read-pages.ts';
import { Dictionary, dictionariesIn, parsePdfDate, type Value } from './values.ts';

type Reader = (pdf: PdfFile, dictionary: Dictionary, findings: Findings) => void;

const metadataKeys: Record<string, MetadataKey> = {
  Title: 'title',
  Subject: 'subject',
  Author: 'author',
  Creator: 'application',
  Producer: 'producer',
  CreationDate: 'createdAt',
  ModDate: 'modifiedAt',
};
const activeActions = ['JavaScript', 'Launch', 'URI', 'SubmitForm', 'ImportData', 'GoToR', 'GoToE'];
const pageEvents = ['O', 'PO', 'PV'];

/** A file is named by a string, or by a dictionary of names. */
function fileNameIn(pdf: PdfFile, holder: Value): string {
  const file = pdf.get(holder, 'F');
  return file instanceof Dictionary
    ? pdf.text(file, 'UF') || pdf.text(file, 'F')
    : pdf.text(holder, 'F');
}

/** Whether the action, or one that follows it, does more than show a page. */
function isActive(pdf: PdfFile, first: Value): boolean {
  const actions = new Set([first]);
  for (const action of actions) {
    if (activeActions.includes(String(pdf.get(action, 'S'))) || actions.size > 100) return true;
    for (const next of pdf.list(action, 'Next')) actions.add(next);
  }
  return false;
}

function readLaunch(pdf: PdfFile, action: Dictionary, findings: Findings): void {
  const windows = pdf.get(action, 'Win');
  const command =
    `${fileNameIn(pdf, windows) || fileNameIn(pdf, action)} ${pdf.text(windows, 'P')}`.trim();
  // Manuals in several files link to each other this way.
  if (!windows && /\.pdf$/i.test(command)) {
    findings.add('links', command);
  } else {
    findings.add('automaticActions', 'Launch');
    findings.addCode('launch', 'Launch', command);
  }
}

/** The readers, by the dictionary key that triggers each. */
const readers: Record<string, Reader> = {
  JS: (pdf, action, findings) => findings.addCode('javascript', '', pdf.text(action, 'JS')),
  URI: (pdf, action, findings) => findings.add('links', pdf.text(action, 'URI')),

  S(pdf, action, findings) {
    const kind = pdf.get(action, 'S');
    if (kind === 'Launch') readLaunch(pdf, action, findings);
    if (kind === 'SubmitForm' || kind === 'GoToR') findings.add('links', fileNameIn(pdf, action));
  },

  OpenAction(pdf, catalog, findings) {
    if (isActive(pdf, pdf.get(catalog, 'OpenAction')))
      findings.add('automaticActions', 'OpenAction');
  },

  AA(pdf, holder, findings) {
    const events = pdf.get(holder, 'AA');
    if (pageEvents.some((event) => isActive(pdf, pdf.get(events, event))))
      findings.add('automaticActions', 'PageOpen');
  },

  // The scripts in the document's name tree all run when it opens.
  JavaScript(pdf, names, findings) {
    const tree = pdf.get(names, 'JavaScript');
    if (pdf.list(tree, 'Names').length + pdf.list(tree, 'Kids').length > 0)
      findings.add('automaticActions', 'DocumentScript');
  },

  EF(pdf, file, findings) {
    const streams = pdf.get(file, 'EF');
    const content = pdf.bytes(pdf.get(streams, 'F') ?? pdf.get(streams, 'UF'));
    findings.embed(pdf.text(file, 'UF') || pdf.text(file, 'F'), content);
  },

  XFA(pdf, form, findings) {
    const xml = pdf
      .list(form, 'XFA')
      .filter((part) => part instanceof Dictionary)
      .map((part) => pdf.bytes(part)?.toString() ?? '')
      .join('');
    for (const piece of xml.split(/<(?:\w{1,20}:)?script\b[^<>]*(?<!\/)>/).slice(1)) {
      const script = piece.split(/<\/(?:\w{1,20}:)?script/, 1)[0]?.trim();
      if (script) findings.addCode('javascript', 'XFA', script);
    }
  },
};

function readMetadata(pdf: PdfFile, findings: Findings): void {
  const info = pdf.get(pdf.trailer, 'Info');
  for (const [name, key] of Object.entries(metadataKeys)) {
    const text = pdf.text(info, name);
    findings.describe(key, key.endsWith('At') ? parsePdfDate(text) : text);
  }
}

export function readPdf(file: Buffer, findings: Findings): void {
  const pdf = new PdfFile(file, findings);
  const keyed = Object.entries(readers);
  for (const value of pdf.values) {
    for (const dictionary of dictionariesIn(value)) {
      for (const [key, read] of keyed) if (dictionary.has(key)) read(pdf, dictionary, findings);
    }
  }
  readMetadata(pdf, findings);
  if (pdf.isLocked) return;
  if (!pdf.get(pdf.trailer, 'Root')) findings.note('damaged');
  // The pages of a dynamic XFA form are only a notice, which a capable reader replaces.
  const isDynamicForm = pdf.get(pdf.get(pdf.trailer, 'Root'), 'NeedsRendering') === true;
  findings.defer((content) => {
    if (isDynamicForm) content.obstacles.add('unsupported');
    return readPages(withCheckedStreams(file, pdf, content), content);
  });
}
