import { signedData } from './signed-data.ts';
import { type TnefMessage, tnef } from './tnef.ts';

export function textPart(subtype: string, text: string): string {
  return `Content-Type: text/${subtype}; charset=utf-8\n\n${text}`;
}

export function filePart(
  name: string,
  content: string | Buffer,
  type = 'application/octet-stream',
): string {
  const base64 = Buffer.from(content).toString('base64');
  return `Content-Type: ${type}; name="${name}"\nContent-Transfer-Encoding: base64\n\n${base64}`;
}

/** The boundary differs from that of any multipart inside, which is shorter. */
export function multipart(subtype: string, parts: string[]): string {
  const boundary = `b${parts.join('').length}b`;
  const body = parts.map((part) => `--${boundary}\n${part}\n`).join('');
  return `Content-Type: multipart/${subtype}; boundary=${boundary}\n\n${body}--${boundary}--\n`;
}

export function signedPart(entity: string, chunkBytes?: number): string {
  const type = 'application/pkcs7-mime; smime-type=signed-data';
  return filePart('smime.p7m', signedData(entity, chunkBytes), type);
}

export function winmailPart(message: TnefMessage): string {
  return filePart('winmail.dat', tnef(message), 'application/ms-tnef');
}

export function mailWith(entity: string, subject = 'Outer'): Buffer {
  return Buffer.from(`From: ana@sender.example\nSubject: ${subject}\n${entity}`);
}
