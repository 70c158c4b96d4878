import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { logLevels } from './logger.ts';
import { errorCodeOf, OperatorError } from './operator-error.ts';

declare module 'zod' {
  /** Metadata of a setting. `docs/settings.md` is generated from it and from the description. */
  interface GlobalMeta {
    /** The default, where the schema does not hold it. */
    whenUnset?: string;
    /** The value may instead be read from the file that `<NAME>_FILE` names. */
    isSecret?: boolean;
  }
}

export type Environment = Record<string, string | undefined>;

export const httpUrl = z.url({ protocol: /^https?$/ });

/** The settings that both servers read. */
export const sharedSettings = {
  PUBLIC_URL: httpUrl
    .optional()
    .describe(
      'The address that browsers and rewritten links use. With `https:`, the cookie is `Secure` and HSTS is sent',
    ),
  MAX_CONCURRENT_REQUESTS: z.coerce
    .number()
    .int()
    .positive()
    .default(256)
    .describe('How many calls a server works on at once. Further ones get 503'),
  SESSION_COOKIE: z
    .string()
    .regex(/^[\w.-]+$/)
    .default('mailwarden_session')
    .describe("The cookie's name"),
};

/** The settings of a process, whichever servers it runs. */
export const processSettings = z.object({
  LOG_LEVEL: z.enum(logLevels).optional().meta({
    description: 'How much is logged',
    whenUnset: '`info` for `gateway` and `service`, else `warn`',
  }),
  METRICS_PORT: z.coerce
    .number()
    .int()
    .min(1)
    .max(65_535)
    .optional()
    .describe('Serves [metrics](operating.md#metrics) on this port, which asks for no sign-in'),
  METRICS_HOST: z.string().default('127.0.0.1').describe('The address on which metrics are served'),
});

function readSettingFile(name: string, path: string | undefined): string | undefined {
  if (!path) return undefined;
  let text: string;
  try {
    text = readFileSync(path, 'utf8').trim();
  } catch (error) {
    const detail = `Cannot read ${path} (${errorCodeOf(error)})`;
    throw new OperatorError('invalidSetting', { name, detail });
  }
  if (!text) throw new OperatorError('invalidSetting', { name, detail: `${path} is empty` });
  return text;
}

function findValue(name: string, setting: z.ZodType, environment: Environment): string | undefined {
  // An empty variable counts as unset, which is how Compose passes one on.
  if (environment[name]) return environment[name];
  const fileName = `${name}_FILE`;
  return setting.meta()?.isSecret ? readSettingFile(fileName, environment[fileName]) : undefined;
}

export function readSettings<Schema extends z.ZodObject>(
  schema: Schema,
  environment: Environment,
): z.output<Schema> {
  const given = Object.entries(schema.shape)
    .map(([name, setting]) => [name, findValue(name, setting, environment)])
    .filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new OperatorError('invalidSetting', {
    name: issue?.path.join('.') ?? '',
    detail: issue?.message ?? '',
  });
}
