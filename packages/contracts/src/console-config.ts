import { z } from 'zod';
import { featureFlagsSchema } from './flags.ts';

/** What the gateway writes into the console's page, so that one build serves every deployment. */
export const consoleConfigSchema = z.object({ flags: featureFlagsSchema });
export type ConsoleConfig = z.output<typeof consoleConfigSchema>;

/** The gateway replaces these words in the built page. */
export const pagePlaceholders = { nonce: '__CSP_NONCE__', config: '__CONSOLE_CONFIG__' } as const;
