import { deflateSync } from 'node:zlib';
import { compoundFile } from '../../testing/compound-file.ts';
import {
  excel,
  join,
  packagedFile,
  pdf,
  powerPoint,
  slideRecord,
  u16,
  u32,
  vbaProject,
  wide,
  word,
} from './build-documents.ts';
import { type Case, link, opening } from './case.ts';

const slideAction = (action: number, linkId: number, ...more: Buffer[]): Buffer =>
  slideRecord(0xf, 0xff2, slideRecord(0, 0xff3, u32(0, linkId, action, 0)), ...more);
const slideLink = (id: number, target: string): Buffer =>
  slideRecord(0xf, 0xfd7, slideRecord(0, 0xfd3, u32(id)), slideRecord(0x10, 0xfba, wide(target)));

export const oleCases: Case[] = [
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
];
