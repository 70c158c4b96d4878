import { mailActions, remediationStatuses } from '../actions.ts';
import { verdicts } from '../verdicts.ts';
import type { SearchKeys } from './types.ts';

export const emailSearchKeys = {
  from: 'text',
  to: 'text',
  subject: 'text',
  domain: 'text',
  ip: 'ip',
  url: 'text',
  attachment: 'text',
  hash: 'hash',
  messageId: 'text',
  verdict: verdicts,
  action: mailActions,
  remediation: remediationStatuses,
} as const satisfies SearchKeys;
export type EmailSearchKey = keyof typeof emailSearchKeys;

export const eventSearchKeys = {
  actor: 'text',
  action: 'text',
  ip: 'ip',
  details: 'text',
} as const satisfies SearchKeys;
export type EventSearchKey = keyof typeof eventSearchKeys;
