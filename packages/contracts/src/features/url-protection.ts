import { isIsolationTemplate, maxCustomMessageLength } from '@mailwarden/domain';
import { z } from 'zod';
import { oneLine } from '../fields.ts';
import { timestamp } from '../log.ts';
import { mutation, noInput, query } from '../operation.ts';
import { remediationRow } from './remediations/log.ts';

export const rewritingScopes = ['doubtful', 'external'] as const;
export const isolationScopes = ['none', 'doubtful', 'all'] as const;
export const maxExclusions = 1000;

const customMessage = z
  .string()
  .regex(/^(?:[^\p{Cc}\p{Cs}]|[\r\n\t])*$/u, 'Expected plain text')
  .describe(`Plain text, of at most ${maxCustomMessageLength} code points.`);

const settings = z.object({
  isRewriting: z.boolean(),
  scope: z.enum(rewritingScopes).describe('Which of the mail from outside is rewritten.'),
  exclusions: z
    .array(oneLine(253))
    .max(maxExclusions)
    .describe('Links to these domains, and below them, are left alone.'),
  header: customMessage,
  footer: customMessage,
  isolationScope: z.enum(isolationScopes).describe('Which links lead to the hand-off page.'),
  isolationTemplate: z
    .string()
    .trim()
    .max(2000)
    .refine(
      isIsolationTemplate,
      'Expected a URL with one of {url}, {rawUrl} and {base64Url} after its host',
    )
    .nullable(),
});
export type UrlSettings = z.infer<typeof settings>;

const urlProtection = settings.extend({
  version: z.int(),
  publicUrl: z.string().nullable().describe('Where rewritten links lead. The operator sets it.'),
  isProtecting: z.boolean().describe('Nothing is rewritten in monitoring mode.'),
  keyCreatedAt: timestamp.nullable(),
  rewrittenMessages: z.int().describe('Whose links have not been put back.'),
  restorationId: z
    .string()
    .nullable()
    .default(null)
    .describe('The remediation that is putting links back now.'),
});
export type UrlProtection = z.infer<typeof urlProtection>;

const permission = 'urlProtection.manage';
const path = '/settings/url-protection';

export const urlProtectionContract = {
  get: query({
    summary: 'Read how links are protected',
    permission,
    path,
    input: noInput,
    output: urlProtection,
  }),
  update: mutation({
    summary: 'Change how links are protected. What is left out stays',
    permission,
    method: 'PATCH',
    path,
    input: settings.partial().extend({ version: z.int().min(0) }),
    output: urlProtection,
    errors: [
      'EDIT_CONFLICT',
      'HEADER_TOO_LONG',
      'FOOTER_TOO_LONG',
      'PUBLIC_URL_REQUIRED',
      'REWRITING_NEEDS_PROTECTION',
    ],
  }),
  rotateKey: mutation({
    summary: 'Seal new links with a new key. Older links keep working',
    permission,
    method: 'POST',
    path: `${path}/keys`,
    input: noInput,
    output: urlProtection,
  }),
  restoreLinks: mutation({
    summary: 'Put the original links back in every rewritten message',
    permission,
    method: 'POST',
    path: `${path}/restorations`,
    input: noInput,
    output: remediationRow,
    errors: ['REWRITING_IS_ON', 'NO_REWRITTEN_MAIL'],
  }),
};
