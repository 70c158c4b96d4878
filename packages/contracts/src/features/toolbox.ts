import { linkWrappers } from '@mailwarden/domain';
import { z } from 'zod';
import { mutation, noInput, query, upload } from '../operation.ts';
import { fileAnalysisSchema } from './toolbox/file-analysis.ts';

export * from './toolbox/file-analysis.ts';

/** The highest file size limit that an operator can set. `getLimits` returns the limit in force. */
export const fileCeilingMegabytes = 100;

const fileId = z.string().max(100).describe('The file’s SHA-256.');
const inspectionErrors = [
  'EMPTY_FILE',
  'FILE_UNSUPPORTED',
  'FILE_TOO_LARGE',
  'INSPECTION_FAILED',
] as const;

export const maxLinkLength = 20_000;

export const toolboxContract = {
  getLimits: query({
    summary: 'Say how large a file may be',
    permission: 'toolbox.use',
    path: '/toolbox/limits',
    input: noInput,
    output: z.object({ maxFileBytes: z.int() }),
  }),
  inspect: upload({
    summary: 'Inspect a PDF, Word, Excel or PowerPoint file. Its analysis is kept, the file is not',
    permission: 'toolbox.use',
    path: '/toolbox/files',
    // With room for the multipart wrapping.
    maxBytes: (fileCeilingMegabytes + 1) * 1024 ** 2,
    output: fileAnalysisSchema,
    errors: [...inspectionErrors, 'ONE_FILE_EXPECTED', 'UPLOAD_INTERRUPTED'],
  }),
  getAnalysis: query({
    summary: 'Read the analysis of a file that was uploaded',
    permission: 'toolbox.readAnalysis',
    path: '/toolbox/files/{fileId}',
    input: z.object({ fileId }),
    output: fileAnalysisSchema,
    errors: ['NOT_FOUND'],
  }),
  inspectAttachment: query({
    summary: 'Inspect an attachment of a logged message',
    permission: 'emails.inspectAttachment',
    path: '/toolbox/attachments/{emailId}/{fileId}',
    input: z.object({ emailId: z.string().max(100), fileId }),
    output: fileAnalysisSchema,
    errors: [...inspectionErrors, 'NOT_FOUND', 'EMAIL_DELETED', 'EMAIL_BLOCK_LISTED'],
  }),
  decodeLink: mutation({
    summary: 'Undo the wrappers of other mail filters around a link, without opening it',
    permission: 'toolbox.use',
    method: 'POST',
    path: '/toolbox/links/decode',
    input: z.object({ url: z.string().max(maxLinkLength) }),
    output: z.object({
      url: z.string(),
      wrappers: z.array(z.enum([...linkWrappers, 'mailwarden'])).describe('The outermost first.'),
    }),
    errors: ['URL_NOT_DECODABLE'],
  }),
};
