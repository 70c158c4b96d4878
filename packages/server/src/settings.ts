import { z } from 'zod';
import { OperatorError } from './operator-error.ts';

export type Environment = Record<string, string | undefined>;

export const httpUrl = z.url({ protocol: /^https?$/ });

/** The settings that both servers read. */
export const sharedSettings = {
  PUBLIC_URL: httpUrl.optional(),
  SESSION_COOKIE: z
    .string()
    .regex(/^[\w.-]+$/)
    .default('mailwarden_session'),
};

/** An empty variable counts as unset, which is how Compose passes one on. */
export function readSettings<Schema extends z.ZodObject>(
  schema: Schema,
  environment: Environment,
): z.output<Schema> {
  const given = Object.entries(environment).filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new OperatorError('invalidSetting', {
    name: issue?.path.join('.') ?? '',
    detail: issue?.message ?? '',
  });
}
