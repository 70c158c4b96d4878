import { z } from 'zod';
import { featureFlagsSchema } from './flags.ts';

const httpUrl = z.url({ protocol: /^https?$/ });
const link = httpUrl.optional();
const script = z.object({ scriptUrl: httpUrl });

/** Holds only the tools that are to start: the gateway has already read their flags. */
const thirdPartyToolsSchema = z.object({
  announcements: script.extend({ productId: z.string() }).optional(),
  analytics: script.optional(),
  consent: script.optional(),
});
export type ThirdPartyTools = z.output<typeof thirdPartyToolsSchema>;

/** What the gateway writes into the console's page, so that one build serves every deployment. */
export const consoleConfigSchema = z.object({
  flags: featureFlagsSchema,
  links: z
    .object({
      /** `{language}` in it stands for the reader's language. */
      documentation: link,
      addOns: link,
      securityAwareness: link,
      linkedIn: link,
      x: link,
    })
    .prefault({}),
  thirdParty: thirdPartyToolsSchema.prefault({}),
});
export type ConsoleConfig = z.output<typeof consoleConfigSchema>;

/** The gateway replaces these words in the built page. */
export const pagePlaceholders = { nonce: '__CSP_NONCE__', config: '"__CONSOLE_CONFIG__"' } as const;
