import { z } from 'zod';
import { featureFlagsSchema } from './flags.ts';

const link = z.url({ protocol: /^https?$/ }).optional();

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
});
export type ConsoleConfig = z.output<typeof consoleConfigSchema>;

/** The gateway replaces these words in the built page. */
export const pagePlaceholders = { nonce: '__CSP_NONCE__', config: '"__CONSOLE_CONFIG__"' } as const;
