import { featureFlagsSchema } from '@mailwarden/contracts';
import { httpUrl, sharedSettings } from '@mailwarden/server';
import { z } from 'zod';

const json = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue({ code: 'custom', message: 'Expected JSON' });
    return z.NEVER;
  }
});

const addressList = z
  .string()
  .transform((text) => text.split(',').map((item) => item.trim()))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])));

export const settingsSchema = z.object({
  ...sharedSettings,
  API_URL: httpUrl,
  API_TIMEOUT_MS: z.coerce.number().int().positive().default(30_000),
  FEATURE_FLAGS: json.pipe(featureFlagsSchema).prefault('{}'),
  TRUSTED_PROXIES: addressList.optional(),
  DOCUMENTATION_URL: httpUrl.optional(),
  ADD_ONS_URL: httpUrl.optional(),
  SECURITY_AWARENESS_URL: httpUrl.optional(),
  LINKEDIN_URL: httpUrl.optional(),
  X_URL: httpUrl.optional(),
});

export type Settings = z.output<typeof settingsSchema>;
