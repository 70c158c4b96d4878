import { fileCeilingMegabytes, maxPasswordLength, minPasswordLength } from '@mailwarden/contracts';
import { httpUrl, sharedSettings } from '@mailwarden/server';
import { retentionDays } from '@mailwarden/validation';
import { z } from 'zod';
import { detectionSettings } from './features/verdicts/settings.ts';
import { gmailSettings } from './mailbox/gmail/settings.ts';

export const settingsSchema = z.object({
  ...sharedSettings,
  ...detectionSettings,
  ...gmailSettings,
  AUTO_REMEDIATION_LIMIT: z.coerce.number().int().min(0).default(500),
  REPORTED_EMAIL_DAYS: z.coerce.number().int().min(1).max(retentionDays).default(30),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Expected postgres://user:password@host/database')
    .optional(),
  GOOGLE_TOKEN_URL: httpUrl.default('https://oauth2.googleapis.com/token'),
  GOOGLE_DIRECTORY_URL: httpUrl.default('https://admin.googleapis.com'),
  MAILWARDEN_SECRET: z.string().min(16).optional(),
  MAX_FILE_MB: z.coerce.number().int().min(1).max(fileCeilingMegabytes).default(25),
  MAILDIR_ROOT: z.string().optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: 'Expected smtp://user:password@host:587' })
    .optional(),
  SMTP_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, 'Expected an email address')
    .optional(),
  MAILWARDEN_ADMIN_EMAIL: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[^\s@]+@[^\s@]+$/, 'Expected an email address')
    .default('admin@mailwarden.example'),
  MAILWARDEN_ADMIN_PASSWORD: z.string().min(minPasswordLength).max(maxPasswordLength).optional(),
});

export type Settings = z.output<typeof settingsSchema>;
