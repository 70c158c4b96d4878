import { randomUUID } from 'node:crypto';
import { type Analysis, analyseMessage, type MessageSummary } from '@mailwarden/analysis';
import { makeMessage } from '@mailwarden/testing';
import type { Verdict } from '@mailwarden/validation';
import { type JudgedArrival, recordArrivals } from '../modules/pipeline/record-arrivals.ts';
import { type Db, inTransaction } from '../platform/database/database.ts';

export interface LogRow extends Partial<MessageSummary> {
  recipient?: string;
  receivedAt?: Date;
  verdict?: Verdict;
}

const plain = (await analyseMessage(Buffer.from(makeMessage()), { domains: [], people: [] })) as {
  analysis: Analysis;
};

export function toArrival(row: LogRow): JudgedArrival {
  const {
    recipient = 'reader@company.example',
    receivedAt = new Date(),
    verdict = 'legit',
    ...message
  } = row;
  const analysis = {
    ...plain.analysis,
    verdict,
    message: { ...plain.analysis.message, ...message },
  };
  return { analysis, recipient, receivedAt, contentHash: randomUUID(), source: 'mailbox' };
}

/** Logs mail of any time and verdict through the product's own path, without files to parse. */
export async function logRows(db: Db, workspaceId: string, rows: LogRow[]): Promise<void> {
  await inTransaction(db, (tx) => recordArrivals(tx, workspaceId, rows.map(toArrival)));
}
