import { type FileAnalysis, toolboxContract } from '@mailwarden/contracts';
import { makeMessage, type TestMessage } from '@mailwarden/testing';
import type { Client } from './client.ts';

/** `fields` go into its catalog. */
export function smallPdf(fields: string): string {
  return `%PDF-1.7\n1 0 obj << /Type /Catalog ${fields} >> endobj\ntrailer << /Root 1 0 R >>\n%%EOF\n`;
}

export function messageWith(filename: string, content: string, message?: TestMessage): string {
  const attachment = [
    'Content-Type: application/octet-stream',
    `Content-Disposition: attachment; filename="${filename}"`,
    'Content-Transfer-Encoding: base64',
    '',
    Buffer.from(content).toString('base64'),
  ].join('\n');
  return makeMessage(message).replace(
    /Content-Type.*/s,
    (body) =>
      `Content-Type: multipart/mixed; boundary=b\n\n--b\n${body}\n--b\n${attachment}\n--b--\n`,
  );
}

export async function inspectUpload(
  client: Client,
  content: string,
  filename = 'a.pdf',
): Promise<FileAnalysis> {
  const body = new FormData();
  body.append('file', new Blob([content]), filename);
  const response = await client.fetch(toolboxContract.inspect.path, { method: 'POST', body });
  const answer = (await response.json()) as FileAnalysis & { error?: object };
  if (answer.error) throw answer.error;
  return answer;
}
