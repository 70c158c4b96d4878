import { remediationStatuses } from '@mailwarden/domain';
import { z } from 'zod';
import { byId } from '../by-id.ts';
import { logPaging, searchErrors } from '../log.ts';
import { mutation, query } from '../operation.ts';
import { remediationLogOperations, remediationResult, remediationRow } from './remediations/log.ts';
import {
  emailIds,
  remediationRequest,
  remediationScope,
  remediationTarget,
  restoreRequest,
} from './remediations/requests.ts';

const targetErrors = [...searchErrors, 'NOT_FOUND', 'REMEDIATION_TOO_LARGE'] as const;
const startErrors = [
  ...targetErrors,
  'EMAIL_BLOCK_LISTED',
  'NOTHING_TO_REMEDIATE',
  'REQUEST_ID_REUSED',
] as const;

const change = {
  permission: 'remediations.manage',
  method: 'POST',
  output: remediationRow,
} as const;

export const remediationsContract = {
  ...remediationLogOperations,
  get: query({
    summary: 'Read how far a remediation has come',
    permission: 'remediations.read',
    path: '/remediations/{id}',
    input: byId,
    output: remediationRow,
    errors: ['NOT_FOUND'],
  }),
  listResults: query({
    summary: 'List what a remediation did to each message, the failures first',
    permission: 'remediations.read',
    path: '/remediations/{id}/results',
    input: byId.extend({
      ...logPaging.pick({ page: true, perPage: true }).shape,
      status: z.enum(remediationStatuses).optional(),
    }),
    output: z.object({ items: z.array(remediationResult), total: z.int() }),
    errors: ['NOT_FOUND'],
  }),
  listForEmail: query({
    summary: 'List what was done to one message, the earliest first',
    permission: 'remediations.read',
    path: '/emails/{id}/remediations',
    input: byId,
    output: z.array(z.object({ remediation: remediationRow, result: remediationResult })),
    errors: ['NOT_FOUND'],
  }),
  preview: mutation({
    summary: 'Count what a remediation would reach. It changes nothing',
    permission: 'remediations.restore',
    method: 'POST',
    path: '/remediations/previews',
    input: z.object({ target: remediationTarget }),
    output: remediationScope,
    errors: targetErrors,
  }),
  create: mutation({
    ...change,
    summary: 'Start to act on messages in their mailboxes',
    path: '/remediations',
    input: remediationRequest,
    errors: [...startErrors, 'CONFIRMATION_REQUIRED'],
  }),
  restore: mutation({
    ...change,
    summary: 'Move messages to the inbox. The help desk cannot move scams, phishing or malware',
    permission: 'remediations.restore',
    path: '/remediations/restorations',
    input: restoreRequest,
    errors: startErrors,
  }),
  retry: mutation({
    ...change,
    summary: 'Try the messages that failed or timed out again',
    path: '/remediations/{id}/retry',
    input: byId,
    errors: ['NOT_FOUND'],
  }),
  undo: mutation({
    ...change,
    summary: 'Put messages back as they were. It answers the remediation that does so',
    path: '/remediations/{id}/undo',
    input: byId.extend({ emailIds: emailIds.optional().describe('All of them, when absent.') }),
    errors: ['NOT_FOUND', 'NOTHING_TO_UNDO', 'EMAIL_BLOCK_LISTED'],
  }),
  approve: mutation({
    ...change,
    summary: 'Carry out what auto-remediation has proposed',
    path: '/remediations/{id}/approval',
    input: byId,
    errors: ['NOT_FOUND', 'NOT_PROPOSED'],
  }),
  dismiss: mutation({
    ...change,
    summary: 'Turn down what auto-remediation has proposed',
    path: '/remediations/{id}/dismissal',
    input: byId,
    errors: ['NOT_FOUND', 'NOT_PROPOSED'],
  }),
};
