import { deflateSync } from 'node:zlib';
import { compoundFile } from '../../testing/compound-file.ts';
import type { FileInspection } from '../types.ts';
import {
  binaryRecord,
  counted,
  excel,
  join,
  openXml,
  packagedFile,
  pdf,
  pdfStream,
  powerPoint,
  relationship,
  slideRecord,
  u16,
  u32,
  vbaProject,
  wide,
  word,
} from './build-documents.ts';

type Case = [title: string, file: Buffer, found: Partial<Record<keyof FileInspection, unknown>>];

const link = 'https://site.example/a?b=1';
const opening =
  'Attribute VB_Name = "Module1"\r\nSub AutoOpen()\r\n  MsgBox "Hello"\r\nEnd Sub\r\n';
const macroDocument = openXml('docm', { 'word/renamed.dat': compoundFile(vbaProject(opening)) });
const field = (...runs: string[]): string =>
  `<w:fldChar w:fldCharType="begin"/>${runs.map((run) => (run.startsWith('<') ? run : `<w:instrText>${run}</w:instrText>`)).join('')}<w:fldChar w:fldCharType="end"/>`;
const attached = (name: string, content: Buffer | string): Buffer =>
  pdf('<< >>', `<< /UF (${name}) /EF << /F 3 0 R >> >>`, pdfStream(content));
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
const slideAction = (action: number, linkId: number, ...more: Buffer[]): Buffer =>
  slideRecord(0xf, 0xff2, slideRecord(0, 0xff3, u32(0, linkId, action, 0)), ...more);
const slideLink = (id: number, target: string): Buffer =>
  slideRecord(0xf, 0xfd7, slideRecord(0, 0xfd3, u32(id)), slideRecord(0x10, 0xfba, wide(target)));
/** As long as the code of a letter, which a search for text would take for part of the command. */
const longTopic = '/c rem'.padEnd(0x61, ' x');

export const cases: Case[] = [
  [
    'a PDF that opens at a page',
    pdf('<< /OpenAction [2 0 R /Fit] >>', '<< /AA << /O << /S /GoTo >> >> >>'),
    { type: 'pdf', automaticActions: [], verdict: 'clean' },
  ],
  [
    'a PDF link, written in escapes',
    pdf('<< /A << /S /URI /#55RI (https://site\\056example/a\\\n?b=1) >> >>'),
    { links: [link], verdict: 'clean' },
  ],
  [
    'a PDF script inside an object stream, after junk',
    join(
      'junk\n',
      pdf(
        '<< /OpenAction 9 0 R >>',
        pdfStream('9 0 << /S /JavaScript /J#53 <6869> >>', '/N 1 /First 4'),
      ),
    ),
    {
      javascript: true,
      automaticActions: ['OpenAction'],
      code: [{ source: 'hi' }],
      verdict: 'suspicious',
    },
  ],
  [
    'a PDF script in ASCII85',
    pdf(
      '<< /Names << /JavaScript << /Names [(a) << /JS 2 0 R >>] >> >> >>',
      '<< /Filter [/A85] >> stream\n87cURD]j7BEbo7~>\nendstream',
    ),
    { automaticActions: ['DocumentScript'], code: [{ source: 'Hello world' }] },
  ],
  [
    'a PDF form with an XFA script',
    pdf(
      '<< /AcroForm << /XFA [(template) 2 0 R] >> >>',
      pdfStream('<script contentType="a">total()</script>'),
    ),
    { code: [{ name: 'XFA', source: 'total()' }] },
  ],
  [
    'a PDF that starts a program',
    pdf('<< /OpenAction << /S /Launch /Win << /F (cmd.exe) /P (/c rem) >> >> >>'),
    { automaticActions: ['OpenAction', 'Launch'], verdict: 'malware' },
  ],
  [
    'a PDF that links to the next volume',
    pdf('<< /A << /S /Launch /F (two.pdf) >> >>'),
    { links: ['two.pdf'], verdict: 'clean' },
  ],
  [
    'an electronic invoice',
    attached('factur-x.xml', '<Invoice/>'),
    { embeddedFiles: ['factur-x.xml'], verdict: 'clean' },
  ],
  [
    'a PDF that carries an archive',
    attached('a.7z', '7z'),
    { gaps: ['embedded'], verdict: 'notFullyScanned' },
  ],
  [
    'a PDF that carries a document with macros',
    attached('a.docm', macroDocument),
    { type: 'pdf', macros: true, embeddedFiles: ['a.docm'] },
  ],
  [
    'a PDF that is cut short',
    pdf('<< >>').subarray(0, -8),
    { type: 'pdf', gaps: ['unreadable'], verdict: 'notFullyScanned' },
  ],
  [
    'a PDF with a filter that is not read',
    pdf('<< >>', '<< /N 1 /First 4 /Filter /LZWDecode >> stream\nx\nendstream'),
    { verdict: 'notFullyScanned' },
  ],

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

  [
    'an old Word file’s fields and template',
    word(
      `\x13 HYPERLINK "${link}" \x14DDE here\x15\x13DDEAUTO Excel Book1\x15`,
      {},
      'http://host.example/a.dot',
    ),
    {
      type: 'doc',
      links: [link],
      code: [{ name: 'DDEAUTO' }],
      remoteTemplates: ['http://host.example/a.dot'],
    },
  ],
  [
    'a macro that opens a shell on opening',
    word('', {
      Macros: vbaProject('Private Sub Document_Open()\r\nShell "powershell -h"\r\nEnd Sub'),
    }),
    {
      reasons: [{ code: 'macroAttacks', evidence: 'Document_Open, powershell' }, {}, {}],
      verdict: 'malware',
    },
  ],
  [
    'a macro in Japanese',
    word('', { Macros: vbaProject(Buffer.from('2790bf8b818f91', 'hex'), 932) }),
    { code: [{ source: "'請求書" }] },
  ],
  [
    'an old Word file with a PDF inside',
    word('', { ObjectPool: { _1: packagedFile('a.pdf', pdf(`<< /URI (${link}) >>`)) } }),
    { embeddedFiles: ['a.pdf'], links: [link], verdict: 'clean' },
  ],
  [
    'an old workbook’s Excel 4 macros',
    excel(
      [0x85, u32(0), '\x02\x01\x01\0M'],
      [0x18, u16(0x20), '\0\x01', '\0'.repeat(11), '\x01'],
      [0x809, u16(0x600, 0x40)],
      [0x06, '\0'.repeat(22), '\x17\x04\0calc'],
    ),
    {
      type: 'xls',
      code: [{ kind: 'xlm', name: 'M', source: 'calc' }],
      automaticActions: ['Auto_Open'],
    },
  ],
  [
    'an old workbook’s DDE link',
    excel([0x1ae, u16(0, 10), '\0cmd\x03/c rem'], [0x23, u16(0x7fe2)]),
    { code: [{ kind: 'dde', source: 'cmd|/c rem' }], verdict: 'malware' },
  ],
  [
    'an old workbook with a password',
    excel([0x2f, u16(1)]),
    { encrypted: true, gaps: ['password'], verdict: 'notFullyScanned' },
  ],
  [
    'an old presentation’s link and macros',
    powerPoint(
      slideRecord(
        0xf,
        0xfd7,
        slideRecord(0, 0xfba, wide('Label')),
        slideRecord(0x10, 0xfba, wide(link)),
      ),
      slideRecord(0x10, 0x1011, u32(0), deflateSync(compoundFile(vbaProject(opening)))),
    ),
    { type: 'ppt', links: [link], macros: true, embeddedFiles: [] },
  ],
  [
    'an old presentation that names a program to start',
    powerPoint(slideAction(2, 0, slideRecord(0x20, 0xfba, wide('powershell -h')))),
    { automaticActions: ['Launch'], code: [{ source: 'powershell -h' }], verdict: 'malware' },
  ],
  [
    'an old presentation that starts a program through a link',
    powerPoint(slideLink(1, 'run.exe'), slideLink(2, link), slideAction(2, 1)),
    { code: [{ kind: 'launch', source: 'run.exe' }], verdict: 'malware' },
  ],
  [
    'an old presentation that only follows a link',
    powerPoint(slideLink(1, link), slideAction(4, 1)),
    { automaticActions: [], links: [link], verdict: 'clean' },
  ],
  [
    'an old presentation with a password',
    compoundFile({
      'Current User': slideRecord(0, 0xff6, u32(0x14, 0xf3d1c4df)),
      'PowerPoint Document': join('ciphertext'),
    }),
    { type: 'ppt', encrypted: true, gaps: ['password'], verdict: 'notFullyScanned' },
  ],

  ['text', join('Hello'), { type: null, verdict: 'notFullyScanned' }],
  [
    'a compound file of another program',
    compoundFile({ Catalog: join('x') }),
    { type: null, isFullyRead: false },
  ],
];
