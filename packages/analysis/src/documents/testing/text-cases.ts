import {
  binaryRecord,
  counted,
  excel,
  join,
  openDocument,
  openXml,
  pdf,
  pdfPages,
  pdfStream,
  powerPoint,
  slideRecord,
  u16,
  u32,
  wide,
  word,
} from './build-documents.ts';

export const line = (text: string): string => `BT /F 12 Tf 72 700 Td (${text}) Tj ET\n`;
export const docx = (body: string, parts: Record<string, Buffer | string> = {}): Buffer =>
  openXml('docx', {
    ...parts,
    'word/document.xml': Buffer.from(`<w:document>${body}</w:document>`),
  });
export const run = (text: string, style = ''): string =>
  `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;

const paragraph = (text: string): string => `<w:p>${run(text)}</w:p>`;
const shape = (text: string, role = ''): string =>
  `<p:sp><p:nvSpPr><p:nvPr>${role}</p:nvPr></p:nvSpPr><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:sp>`;
const appearance = (text: string): Buffer =>
  pdfStream(
    line(text),
    '/Subtype /Form /BBox [0 0 595 842] /Resources << /Font << /F << /Subtype /Type1 /BaseFont /Helvetica >> >> >>',
  );
const japaneseFont = `<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /90ms-RKSJ-H
  /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3
  /FontDescriptor << /FontName /HeiseiMin-W3 /Flags 6 >>
  /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >>] >>`;

export const textCases: [title: string, file: Buffer, text: string][] = [
  [
    'a PDF, page by page',
    pdfPages([
      'BT /F 12 Tf 72 700 Td [(Pass) 10 (word)] TJ 0 -20 Td (expires) Tj ET',
      line('today'),
    ]),
    'Password\nexpires\ntoday',
  ],
  [
    'a PDF’s text box and filled-in field',
    pdf(
      '<< /Pages 2 0 R /AcroForm << /Fields [5 0 R] >> >>',
      '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
      '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Annots [4 0 R 5 0 R] >>',
      '<< /Subtype /FreeText /Rect [0 0 595 842] /AP << /N 6 0 R >> >>',
      '<< /Subtype /Widget /FT /Tx /T (name) /V (Field) /Rect [0 0 595 842] /AP << /N 7 0 R >> >>',
      appearance('Box'),
      appearance('Field'),
    ),
    'Box\nField',
  ],
  [
    'a PDF in Japanese, with a predefined CMap',
    pdfPages(['BT /F 12 Tf 72 700 Td <90bf8b818f91> Tj ET'], [], japaneseFont),
    '請求書',
  ],
  [
    'a Word body, then its footer',
    docx(
      `<w:p>${run('Pass')}${run('word')}<w:tab/>${run('&amp; name')}</w:p>${paragraph('Next')}`,
      { 'word/a-footer.xml': paragraph('Footer') },
    ),
    'Password & name\nNext\nFooter',
  ],
  [
    'a Word file, without what is hidden, deleted or kept for older readers',
    docx(
      `<w:p>${run('Pass')}${run('xx', '<w:vanish/>')}<w:delText>yy</w:delText>${run('word', '<w:vanish w:val="0"/>')}<mc:Choice>${paragraph('Box')}</mc:Choice><mc:Fallback>${paragraph('Box')}</mc:Fallback></w:p>`,
    ),
    'Password\nBox',
  ],
  [
    'a Word file, then the PDF inside it',
    docx(paragraph('Outer'), { 'word/embeddings/a.pdf': pdfPages([line('Inner')]) }),
    'Outer\nInner',
  ],
  [
    'a workbook’s strings and text boxes',
    openXml('xlsx', {
      'xl/drawings/drawing1.xml': shape('Box'),
      'xl/sharedStrings.xml':
        '<sst><si><r><t>Sha</t></r><r><t>red</t></r><rPh><t>x</t></rPh></si></sst>',
      'xl/worksheets/sheet1.xml':
        '<row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>Inline</t></is></c><c t="str"><f>A1</f><v>Result</v></c></row>',
    }),
    'Shared\nInline\nResult\nBox',
  ],
  [
    'a binary workbook',
    openXml('xlsb', {
      'xl/sharedStrings.bin': binaryRecord(19, '\0', counted('請求書')),
      'xl/worksheets/sheet1.bin': binaryRecord(6, u32(0, 0), counted('Inline')),
    }),
    '請求書\nInline',
  ],
  [
    'slides in their order, and a master without its prompts',
    openXml('pptx', {
      'ppt/slideMasters/slideMaster1.xml': `<p:sldMaster>${shape('Click to edit', '<p:ph/>')}${shape('Motto')}</p:sldMaster>`,
      'ppt/slides/slide10.xml': shape('Ten'),
      'ppt/slides/slide2.xml': shape('Two', '<p:ph/>'),
    }),
    'Two\nTen\nMotto',
  ],
  [
    'an old Word file, without its fields’ instructions',
    word('Pass\x1fword\r\x13 IF \x13 PAGE \x141\x15 \x14shown\x15\x07Cell'),
    'Password\nshown\nCell',
  ],
  [
    'an old workbook’s strings and text boxes',
    excel(
      [0xfc, u32(2, 2), u16(4), '\x0c', u16(1), u32(2), 'Rich', u32(0), 'ph', u16(5), '\0No'],
      [0x3c, '\x01', wide('請求書')],
      [0x204, u16(0, 0, 0, 5), '\0Label'],
      [0x1b6, Buffer.alloc(10), u16(3)],
      [0x3c, '\0Box'],
    ),
    'Rich\nNo請求書\nLabel\nBox',
  ],
  [
    'an old presentation, without its master',
    powerPoint(
      slideRecord(0xf, 0x3f8, slideRecord(0, 0xfa8, 'Click to edit')),
      slideRecord(0, 0xfa8, 'One\rTwo'),
      slideRecord(0, 0xfa0, wide('請求書')),
    ),
    'One\nTwo\n請求書',
  ],
  [
    'an OpenDocument text',
    openDocument('text', {
      'styles.xml': '<text:p>Footer</text:p>',
      'content.xml': join(
        '<text:tracked-changes><text:p>Deleted</text:p></text:tracked-changes>',
        '<text:h>Pass<text:span>word</text:span><text:s/>expires</text:h>',
      ),
    }),
    'Password expires\nFooter',
  ],
];
