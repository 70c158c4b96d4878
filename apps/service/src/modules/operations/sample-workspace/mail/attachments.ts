import type { Details } from './details.ts';

/** A valid one-page PDF that shows a line of ASCII. */
function pdf(line: string): string {
  const content = `BT /F1 16 Tf 72 760 Td (${line}) Tj ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  let file = '%PDF-1.4\n';
  let index = '0000000000 65535 f \n';
  for (const [position, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${position + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  const trailer = `trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return `${file}xref\n0 ${size}\n${index}${trailer}`;
}

/** The start of a ZIP archive, as a transfer that broke off leaves it. */
const cutArchive = 'PK\x03\x04\x14\0\0\0\x08\0';

export function invitation(uid: string, start: Date, summary: string, description: string): string {
  const time = start.toISOString().replace(/[-:]|\.\d+/g, '');
  const escaped = (text: string): string => text.replace(/[\\;,]/g, '\\$&');
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Mailwarden//Sample//EN',
    'METHOD:REQUEST',
    'BEGIN:VEVENT',
    `UID:${uid}`,
    `DTSTAMP:${time}`,
    `DTSTART:${time}`,
    `SUMMARY:${escaped(summary)}`,
    `DESCRIPTION:${escaped(description)}`,
    'END:VEVENT',
    'END:VCALENDAR',
    '',
  ].join('\r\n');
}

/** Harmless content for an attachment, whatever its name suggests. */
export function attachmentContent(filename: string, { number, count }: Details): Buffer {
  if (filename.endsWith('.pdf')) return Buffer.from(pdf(`Sample document ${number}`));
  if (filename.endsWith('.zip')) return Buffer.from(`${cutArchive}Sample archive ${number}`);
  if (filename.endsWith('.csv')) return Buffer.from(`reference,quantity\r\n${number},${count}\r\n`);
  return Buffer.from(`Harmless sample ${number}. Only the name of this file is suspicious.\r\n`);
}
