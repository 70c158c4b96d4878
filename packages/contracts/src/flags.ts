import { z } from 'zod';

const flag = (byDefault: boolean) =>
  z.strictObject({ IS_ACTIVE: z.boolean().default(byDefault) }).prefault({});

/** `FEATURE_FLAGS`: what is given is laid over the defaults, and a misspelt name is refused. */
export const featureFlagsSchema = z.strictObject({
  REMEDIATION: flag(true),
  REPORTED_EMAILS: flag(true),
  DASHBOARD: flag(true),
  SETTINGS: flag(true),
  THREATS: flag(true),
  TIME_OF_CLICK: flag(true),
  AUTO_REMEDIATION: flag(true),
  LOW_PRIORITY: flag(true),
  RBAC: flag(true),
  AUDIT_LOGS: flag(true),
  ADDED_VALUE: flag(true),
  THREAT_INTEL: flag(true),
  REPORTED_RBI: flag(true),
  SECURITY_AWARENESS: flag(true),
  PARTNER: flag(true),
  ALLOW_BLOCK_LIST: flag(true),
  ANALYTICS: z
    .strictObject({
      IS_ACTIVE: z.boolean().default(false),
      BEAMER: z
        .strictObject({ IS_ACTIVE: z.boolean().default(false), ID: z.string().default('') })
        .prefault({}),
    })
    .prefault({}),
  CONSENT: flag(false),
});

export type FeatureFlags = z.output<typeof featureFlagsSchema>;
export type FeatureFlag = keyof FeatureFlags;
