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

const commaList = z.string().transform((text) => text.split(',').map((item) => item.trim()));

const addressList = commaList.pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])));

// These two end up in the page's policy. A URL's host may hold `;`, `,` or `*`, which mean
// something there, so being a valid URL is not enough.
const scriptUrl = z.url({ protocol: /^https?$/, hostname: /^[a-z\d-]+(\.[a-z\d-]+)*$/ });
const origin = z
  .string()
  .regex(
    /^(https?|wss?):\/\/(\*\.[a-z\d-]+\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/i,
    'Expected an origin, such as https://cdn.example.com or https://*.example.com',
  );

export const settingsSchema = z.object({
  ...sharedSettings,
  API_URL: httpUrl,
  API_TIMEOUT_MS: z.coerce.number().int().positive().default(30_000),
  CLICKS_PER_MINUTE: z.coerce.number().int().positive().default(300),
  FEATURE_FLAGS: json.pipe(featureFlagsSchema).prefault('{}'),
  TRUSTED_PROXIES: addressList.optional(),
  DOCUMENTATION_URL: httpUrl.optional(),
  ADD_ONS_URL: httpUrl.optional(),
  SECURITY_AWARENESS_URL: httpUrl.optional(),
  LINKEDIN_URL: httpUrl.optional(),
  X_URL: httpUrl.optional(),
  ANNOUNCEMENTS_SCRIPT_URL: scriptUrl.optional(),
  ANALYTICS_SCRIPT_URL: scriptUrl.optional(),
  CONSENT_SCRIPT_URL: scriptUrl.optional(),
  THIRD_PARTY_ORIGINS: commaList.pipe(z.array(origin)).default([]),
});

export type Settings = z.output<typeof settingsSchema>;
