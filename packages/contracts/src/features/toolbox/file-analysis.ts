import { z } from 'zod';

export const metadataKeys = [
  'title',
  'subject',
  'author',
  'lastModifiedBy',
  'application',
  'producer',
  'createdAt',
  'modifiedAt',
] as const;

const reasonCodes = [
  'macroAttacks',
  'startsProgram',
  'embedsProgram',
  'macros',
  'javascript',
  'automaticAction',
  'remoteTemplate',
  'dde',
] as const;

/** Every string but the hashes and the codes comes from the file, and is hostile text. */
export const fileAnalysisSchema = z.object({
  id: z.string().describe('Its SHA-256.'),
  filename: z.string(),
  inspectedAt: z.iso.datetime(),
  type: z.string().describe('The extension that its content calls for.'),
  size: z.int(),
  hashes: z.object({ md5: z.string(), sha1: z.string(), sha256: z.string() }),
  hasWrongExtension: z.boolean(),
  metadata: z.partialRecord(z.enum(metadataKeys), z.string()),
  verdict: z.enum(['clean', 'notFullyScanned', 'suspicious', 'malware']),
  reasons: z.array(z.object({ code: z.enum(reasonCodes), evidence: z.string() })),
  gaps: z
    .array(z.enum(['password', 'unreadable', 'limit', 'embedded']))
    .describe('Why part of it went unread. With any, what is not reported may still be there.'),
  macros: z.boolean(),
  javascript: z.boolean(),
  dde: z.boolean(),
  encrypted: z.boolean(),
  automaticActions: z.array(z.string()),
  remoteTemplates: z.array(z.string()),
  embeddedFiles: z.array(z.string()),
  links: z.array(z.string()),
  code: z.array(
    z.object({
      kind: z.enum(['vba', 'xlm', 'javascript', 'dde', 'launch']),
      name: z.string(),
      source: z.string(),
      isCut: z.boolean(),
    }),
  ),
});
export type FileAnalysis = z.infer<typeof fileAnalysisSchema>;
