import { join, pdf, pdfStream } from './build-documents.ts';
import { attached, type Case, link, macroDocument } from './case.ts';

export const pdfCases: Case[] = [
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
];
