import { createRequire } from 'node:module';

export type Pdf = PDFKit.PDFDocument;

/** A4, in points. */
export const page = { margin: 44, width: 595.28 - 2 * 44, bottom: 841.89 - 56 };
export const ink = {
  text: '#1b202a',
  muted: '#515b6d',
  line: '#e0e4ea',
  accent: '#3553d1',
  wash: '#f6f7f9',
};

/** One family for all three languages: any report may name a Japanese address. */
const fontFile = (weight: string): string =>
  createRequire(import.meta.url).resolve(
    `@expo-google-fonts/noto-sans-jp/${weight}/NotoSansJP_${weight}.ttf`,
  );

export async function openPdf(title: string, lang: string): Promise<Pdf> {
  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({
    size: 'A4',
    margin: 0,
    lang,
    bufferPages: true,
    // No default font: one that pdfkit first loads by path is reread at each use of its registered
    // name.
    font: '',
    info: { Title: title, Creator: 'Mailwarden' },
  });
  return pdf
    .registerFont('regular', fontFile('400Regular'))
    .registerFont('bold', fontFile('700Bold'))
    .font('regular');
}

interface Style {
  width: number;
  size?: number;
  isBold?: boolean;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  lines?: number;
}

/** The font lacks the thin spaces that `Intl` and French put in. */
const toDrawable = (text: string): string =>
  text.replace(/[\u2009\u202f]/g, '\u00a0').replace(/[\p{Cc}\p{Cf}]/gu, '?');

/** Truncates text at its start, since an address must keep the end of its domain. */
export function keepEnd(pdf: Pdf, text: string, width: number, size: number): string {
  pdf.font('regular').fontSize(size);
  if (pdf.widthOfString(text) <= width) return text;
  const characters = [...text].slice(-80);
  while (pdf.widthOfString(`…${characters.join('')}`) > width) characters.shift();
  return `…${characters.join('')}`;
}

export function write(pdf: Pdf, text: string, x: number, y: number, style: Style): void {
  const { width, size = 9, isBold, colour = ink.text, align, lines = 1 } = style;
  pdf
    .font(isBold ? 'bold' : 'regular')
    .fontSize(size)
    .fillColor(colour);
  pdf.text(toDrawable(text), x, y, {
    width,
    align,
    height: (lines + 0.5) * pdf.currentLineHeight(),
    ellipsis: true,
  });
}

export function rule(pdf: Pdf, x: number, y: number, width: number): void {
  pdf
    .moveTo(x, y)
    .lineTo(x + width, y)
    .lineWidth(0.5)
    .stroke(ink.line);
}
