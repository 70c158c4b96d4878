import { randomUUID } from 'node:crypto';
import { conclude, examineMessage, type MessageSummary } from '@mailwarden/analysis';
import { makeMessage } from '@mailwarden/testing';
import type { Verdict } from '@mailwarden/validation';
import { uniqBy } from 'es-toolkit';
import { insertExaminations } from '../modules/messages/examination-store.ts';
import type { JudgedArrival } from '../modules/pipeline/stages/decide.ts';
import { decideOn } from '../modules/pipeline/stages/decide.ts';
import { record } from '../modules/pipeline/stages/record.ts';
import type { Db } from '../platform/database/database.ts';
import { inTransaction } from '../platform/database/database.ts';

export interface LogRow extends Partial<MessageSummary> {
  recipient?: string;
  receivedAt?: Date;
  verdict?: Verdict;
}

const {
  message: plain,
  border,
  observables: _,
  ...assessment
} = await examineMessage(Buffer.from(makeMessage()), { domains: [], people: [] });

export function toArrival(row: LogRow): JudgedArrival {
  const {
    recipient = 'reader@company.example',
    receivedAt = new Date(),
    verdict = 'legit',
    ...message
  } = row;
  const analysis = { ...conclude(assessment), verdict, message: { ...plain, ...message } };
  return { analysis, recipient, receivedAt, contentHash: randomUUID(), source: 'mailbox' };
}

/** Stores an examination for each content, and takes the arrivals through the pipeline's later stages. */
export async function logArrivals(
  tx: Db,
  workspaceId: string,
  arrivals: JudgedArrival[],
): Promise<void> {
  const examinations = uniqBy(arrivals, ({ contentHash }) => contentHash).map(
    ({ contentHash, analysis: { message, ...conclusion } }) => ({
      ...{ contentHash, variant: 0, assessment, message, border, conclusion },
      ...{ observables: [], reports: [], confirmedBy: null },
    }),
  );
  await insertExaminations(tx, workspaceId, examinations);
  await record(tx, workspaceId, await decideOn(tx, workspaceId, arrivals));
}

/** Logs mail of any time and verdict, without files to parse. */
export async function logRows(db: Db, workspaceId: string, rows: LogRow[]): Promise<void> {
  await inTransaction(db, (tx) => logArrivals(tx, workspaceId, rows.map(toArrival)));
}
