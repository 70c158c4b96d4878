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

// Script URLs and origins go into the content security policy. A valid URL's host may hold `;`, `,`
// or `*`, which are syntax in that policy, so both schemas restrict the host further.
const scriptUrl = z.url({ protocol: /^https?$/, hostname: /^[a-z\d-]+(\.[a-z\d-]+)*$/ });
const origin = z
  .string()
  .regex(
    /^(https?|wss?):\/\/(\*\.[a-z\d-]+\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/i,
    'Expected an origin, such as https://cdn.example.com or https://*.example.com',
  );

export const settingsSchema = z.object({
  ...sharedSettings,
  API_URL: httpUrl.meta({ description: "The upstream's base URL", whenUnset: 'set by `start`' }),
  API_TIMEOUT_MS: z.coerce
    .number()
    .int()
    .positive()
    .default(30_000)
    .describe('How long an upstream call may take'),
  CLICKS_PER_MINUTE: z.coerce
    .number()
    .int()
    .positive()
    .default(300)
    .describe('How many [clicks](links.md#the-click) one address may make at each gateway'),
  FEATURE_FLAGS: json
    .pipe(featureFlagsSchema)
    .prefault('{}')
    .describe(
      'JSON laid over the defaults, such as `{"AUDIT_LOGS":{"IS_ACTIVE":false}}`. The flags of [Access](access.md) and `PARTNER` (the licence banner) are on; those of [third-party tools](third-party-tools.md) are off',
    ),
  TRUSTED_PROXIES: addressList
    .optional()
    .describe('Addresses or CIDR blocks, with commas, whose `X-Forwarded-For` is believed'),
  DOCUMENTATION_URL: httpUrl.optional().meta({
    description: "The top bar's link. `{language}` in it becomes `en`, `fr` or `ja`",
    whenUnset: '`/lexicon`',
  }),
  ADD_ONS_URL: httpUrl
    .optional()
    .meta({ description: 'Where a locked menu entry leads', whenUnset: '`/lexicon`' }),
  SECURITY_AWARENESS_URL: httpUrl
    .optional()
    .describe('Your [training service](reports.md#security-awareness)'),
  LINKEDIN_URL: httpUrl.optional().describe('A link in the footer, drawn only when set'),
  X_URL: httpUrl.optional().describe('A link in the footer, drawn only when set'),
  ANNOUNCEMENTS_SCRIPT_URL: scriptUrl
    .optional()
    .describe('The [third-party script](third-party-tools.md) of product updates'),
  ANALYTICS_SCRIPT_URL: scriptUrl.optional().describe('The third-party script of analytics'),
  CONSENT_SCRIPT_URL: scriptUrl.optional().describe('The third-party script of the consent banner'),
  THIRD_PARTY_ORIGINS: commaList
    .pipe(z.array(origin))
    .default([])
    .describe('Further origins, with commas, that those scripts may reach'),
});

export type Settings = z.output<typeof settingsSchema>;
