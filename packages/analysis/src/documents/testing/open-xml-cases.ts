import { compoundFile } from '../../testing/compound-file.ts';
import {
  binaryRecord,
  counted,
  join,
  openXml,
  packagedFile,
  relationship,
  u16,
  u32,
  wide,
} from './build-documents.ts';
import { attached, type Case, link, macroDocument } from './case.ts';

const field = (...runs: string[]): string =>
  `<w:fldChar w:fldCharType="begin"/>${runs.map((run) => (run.startsWith('<') ? run : `<w:instrText>${run}</w:instrText>`)).join('')}<w:fldChar w:fldCharType="end"/>`;
const binaryWorkbook = (...records: Buffer[]): Buffer =>
  openXml('xlsb', {
    '_rels/.rels': relationship('officeDocument', 'xl/workbook.bin', ''),
    'xl/workbook.bin': join(binaryRecord(0x83), ...records),
  });
const binaryLink = (type: number, ...texts: string[]): Buffer =>
  openXml('xlsb', {
    'xl/_rels/workbook.bin.rels': relationship('externalLink', 'a.bin', ''),
    'xl/a.bin': binaryRecord(0x168, u16(type), ...texts.map(counted)),
  });
/**
 * A topic whose length byte is a letter's code, which a text search would take for part of the
 * command.
 */
const longTopic = '/c rem'.padEnd(0x61, ' x');

export const openXmlCases: Case[] = [
  [
    'a VBA project under another name',
    macroDocument,
    {
      type: 'docm',
      automaticActions: ['AutoOpen'],
      code: [{ name: 'Module1', source: 'Sub AutoOpen()\n  MsgBox "Hello"\nEnd Sub' }],
      embeddedFiles: [],
      verdict: 'suspicious',
    },
  ],
  [
    'a damaged VBA project',
    openXml('docm', { 'word/vbaProject.bin': 'x' }),
    { macros: true, isFullyRead: false },
  ],
  [
    'a remote template',
    openXml('docx', { 'word/_rels/settings.xml.rels': relationship('attachedTemplate', link) }),
    { remoteTemplates: [link], links: [], verdict: 'suspicious' },
  ],
  [
    'a template on the author’s disk',
    openXml('docx', {
      'word/_rels/settings.xml.rels': relationship('attachedTemplate', 'file:///C:\\a\\b.dotx'),
    }),
    { remoteTemplates: [], verdict: 'clean' },
  ],
  [
    'a template on a share, in UTF-16',
    openXml('docx', {
      'word/_rels/settings.xml.rels': wide(
        `\uFEFF${relationship('attachedTemplate', 'file:///\\\\host\\b')}`,
      ),
    }),
    { remoteTemplates: ['file:///\\\\host\\b'] },
  ],
  [
    'DDE split over runs',
    openXml('docx', { 'word/document.xml': field(' DD', 'EAUTO cmd', ' "/c rem"') }),
    { dde: true, verdict: 'malware' },
  ],
  [
    'DDE spelt in character codes',
    openXml('docx', { 'word/document.xml': field(field('QUOTE 68 68 69'), ' Excel Book1') }),
    { dde: true, verdict: 'suspicious' },
  ],
  [
    'Word fields that link',
    openXml('docx', {
      'word/document.xml': `${field(`HYPERLINK "${link}"`)}${field('HYPERLINK \\l "top"')}<w:t>DDE</w:t>`,
    }),
    { links: [link], dde: false, verdict: 'clean' },
  ],
  [
    'a program dropped into a document',
    openXml('docx', {
      'word/embeddings/oleObject1.bin': compoundFile(packagedFile('C:\\a\\run.exe', 'text')),
    }),
    { embeddedFiles: ['run.exe'], verdict: 'malware' },
  ],
  [
    'a text that only begins like a program, named after a domain',
    attached('example.com', 'MZ-700 prices'),
    { reasons: [] },
  ],
  ['an add-in inside a PDF', attached('a.xll', 'x'), { verdict: 'malware' }],
  [
    'an object of an unknown program',
    openXml('docx', {
      'word/embeddings/oleObject1.bin': compoundFile({ 'Equation Native': join('x') }),
    }),
    { gaps: ['embedded'], verdict: 'notFullyScanned' },
  ],
  [
    'an Excel 4 macro that runs on opening',
    openXml('xlsx', {
      'xl/workbook.xml': '<definedName name="_xlnm.Auto_Open">M!A1</definedName>',
      'xl/_rels/workbook.xml.rels': relationship('xlMacrosheet', 'a/B.xml', ''),
      'xl/a/b.xml': '<c r="A1"><f>EXEC("calc")</f></c>',
    }),
    {
      code: [{ kind: 'xlm', source: 'A1: =EXEC("calc")' }],
      automaticActions: ['Auto_Open'],
      verdict: 'malware',
    },
  ],
  [
    'a workbook’s DDE link and link formula',
    openXml('xlsx', {
      'xl/externalLinks/a.xml': '<ddeLink ddeService="Quotes" ddeTopic="EUR"/>',
      'xl/sheet.xml': `<f>HYPERLINK(&quot;${link}&quot;)</f>`,
    }),
    { code: [{ kind: 'dde', source: 'Quotes|EUR' }], links: [link] },
  ],
  [
    'a DDE formula',
    openXml('xlsx', { 'xl/sheet.xml': '<f>DDE("Quotes","EUR","a")</f>' }),
    { dde: true },
  ],
  [
    'a binary workbook’s macro sheet',
    openXml('xlsb', { 'xl/macrosheets/sheet1.bin': '\x81\x01\0' }),
    { type: 'xlsb', macros: true },
  ],
  [
    'a binary workbook that runs a macro on opening',
    binaryWorkbook(binaryRecord(0x27, u32(0x20), '\0', u32(0xffffffff), counted('Auto_Open2'))),
    { automaticActions: ['Auto_Open2'], verdict: 'suspicious' },
  ],
  [
    'a binary workbook with a sheet that is only named so',
    binaryWorkbook(binaryRecord(0x9c, u32(0, 1), counted('r1'), counted('Auto_Open'))),
    { automaticActions: [], verdict: 'clean' },
  ],
  [
    'a binary workbook’s DDE link',
    binaryLink(1, 'cmd', longTopic),
    { code: [{ kind: 'dde', source: `cmd|${longTopic}` }], verdict: 'malware' },
  ],
  ['a binary workbook’s link to another', binaryLink(0, 'r1'), { dde: false, verdict: 'clean' }],
  [
    'a slide that starts a program',
    openXml('pptx', {
      'ppt/s.xml': '<a:hlinkMouseOver r:id="r1" action="ppaction://program"/>',
      'ppt/_rels/s.xml.rels': relationship('hyperlink', 'powershell%20-h'),
    }),
    { type: 'pptx', automaticActions: ['Launch'], verdict: 'malware' },
  ],
  [
    'a package that is cut short',
    openXml('docx', { 'word/_rels/a.rels': '<a/>' }).subarray(0, -30),
    { type: 'docx', verdict: 'notFullyScanned' },
  ],
];
