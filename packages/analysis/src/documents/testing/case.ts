import { compoundFile } from '../../testing/compound-file.ts';
import type { FileInspection } from '../types.ts';
import { openXml, pdf, pdfStream, vbaProject } from './build-documents.ts';

export type Case = [
  title: string,
  file: Buffer,
  found: Partial<Record<keyof FileInspection, unknown>>,
];

export const link = 'https://site.example/a?b=1';
export const opening =
  'Attribute VB_Name = "Module1"\r\nSub AutoOpen()\r\n  MsgBox "Hello"\r\nEnd Sub\r\n';
export const macroDocument = openXml('docm', {
  'word/renamed.dat': compoundFile(vbaProject(opening)),
});
export const attached = (name: string, content: Buffer | string): Buffer =>
  pdf('<< >>', `<< /UF (${name}) /EF << /F 3 0 R >> >>`, pdfStream(content));
