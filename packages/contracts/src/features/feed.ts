import { z } from 'zod';
import type { Permission } from '../access.ts';
import { idField } from '../fields.ts';
import { query } from '../operation.ts';

// The names and values here are those that existing SIEM collectors send and parse.

/** Counting stops here, so that a page costs the same however far behind its reader is. */
export const maxFeedTotal = 10_000;

const date = z.iso.datetime({ offset: true });
const byDate = z.object({ date: z.literal('asc') });

const search = z.object({
  workspaceId: idField,
  limit: z.int().min(1).max(1000).default(100),
  sort: z
    .union([byDate, z.array(z.union([byDate, z.literal('id')])).max(2)])
    .optional()
    .describe('There is one order: by date, ascending.'),
  search_after: z
    .union([date, z.literal(''), z.tuple([date]), z.tuple([date, z.string().max(100).nullable()])])
    .nullish()
    .describe('The `date` of the last row read, alone or with its `id`. That row is left out.'),
});
export type FeedSearch = z.output<typeof search>;

const recorded = {
  id: z.string(),
  date: date.describe('To the microsecond. Unique, and rising in the order of recording.'),
};

const judgement = z.object({
  status: z.enum([
    'LEGIT',
    'LOW_PRIORITY',
    'LOW_SPAM',
    'MEDIUM_SPAM',
    'HIGH_SPAM',
    'SCAM',
    'PHISHING',
    'SPEAR_PHISHING',
    'MALWARE',
  ]),
  substatus: z.string().describe('The kind of fraud or of low-priority mail, or empty.'),
});
export type FeedJudgement = z.infer<typeof judgement>;

const action = z.enum(['NOTHING', 'MOVE', 'DELETE', 'STRIP_ATTACHMENT', 'RESTORE', 'FAILED']);
export type FeedAction = z.infer<typeof action>;

const attachment = z.object({
  id: z.string().describe('Its SHA-256, by which it can be downloaded.'),
  filename: z.string(),
  extension: z.string(),
  size: z.int(),
  hashes: z.object({ md5: z.string(), sha1: z.string(), sha256: z.string(), sha512: z.string() }),
});

const message = z.object({
  ...recorded,
  sender_ip: z.string(),
  from: z.string().describe('The envelope’s sender, or else the address of the From header.'),
  from_header: z.string(),
  to: z.string().describe('The one recipient that this row is about.'),
  to_header: z.string(),
  reply_to_header: z.string(),
  subject: z.string(),
  message_id: z.string(),
  size: z.int(),
  direction: z.literal('incoming'),
  urls: z.array(
    z.object({
      url: z.string().describe('Where the link leads.'),
      written_url: z.string().optional().describe('As the message writes it, when that differs.'),
    }),
  ),
  attachments: z.array(attachment),
  ...judgement.shape,
  action: action.describe('What a policy does to it on arrival.'),
  folder: z.string().describe('Where that moves it, or empty.'),
  whitelisted: z.boolean(),
  malware_bypass: z.boolean().describe('Always false: no list lets malware through.'),
  remediation_type: z.enum(['none', 'auto', 'manual']),
  remediation_ids: z.array(z.string()),
  remediation_message_read: z.boolean(),
  last_report: z.enum(['none', 'user', 'admin']),
  last_report_date: z.string().describe('`0001-01-01T00:00:00Z` for never.'),
  auth_results_details: z.object({ spf: z.string(), dkim: z.string(), dmarc: z.string() }),
});
export type FeedMessage = z.infer<typeof message>;

// Never give it a `from`: parsers tell a message from a campaign by that.
const campaign = z.object({
  ...recorded,
  reason: z.string(),
  status: judgement.describe('Of its first message.'),
  actions: z.array(z.object({ action })),
  nb_messages_remediated: z.int(),
  nb_messages_remediated_read: z.int(),
  nb_messages_remediated_unread: z.int(),
});
export type FeedCampaign = z.infer<typeof campaign>;

const total = z.int().describe(`How many rows lie after the cursor, up to ${maxFeedTotal}.`);
const campaigns = z.object({ result: z.object({ total, campaigns: z.array(campaign) }) });

function feedOf(log: string, permission: Permission) {
  const path = `/tenants/{workspaceId}/logs/${log}/search` as const;
  return { permission, method: 'POST', path, input: search, errors: ['NOT_FOUND'] } as const;
}

export const feedContract = {
  emails: query({
    summary: 'Feed a SIEM collector with the mail log',
    ...feedOf('emails', 'emails.read'),
    output: z.object({ result: z.object({ total, messages: z.array(message) }) }),
  }),
  autoRemediations: query({
    summary: 'Feed a SIEM collector with the finished auto-remediations',
    ...feedOf('remediations/auto', 'remediations.read'),
    output: campaigns,
  }),
  manualRemediations: query({
    summary: 'Feed a SIEM collector with the finished manual remediations',
    ...feedOf('remediations/manual', 'remediations.read'),
    output: campaigns,
  }),
};
