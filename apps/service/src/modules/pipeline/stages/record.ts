import { spanOf } from '@mailwarden/domain';
import { sumBy } from 'es-toolkit';
import type { Db } from '../../../platform/database/database.ts';
import type { Copy, NewEmail, RecordedEmail } from '../../messages/index.ts';
import { insertEmails, packSource, saveSources, toLogRow } from '../../messages/index.ts';
import type { Hit } from '../../policy/index.ts';
import { countHits, toDecisionColumns } from '../../policy/index.ts';
import type { Receipt } from '../delivery.ts';
import type { Decided } from './decide.ts';
import type { Examined } from './examine.ts';

export interface Logged extends Decided {
  email: RecordedEmail;
}

function toRow({
  analysis,
  contentHash,
  recipient,
  source,
  receivedAt,
  facts,
  decision,
}: Decided): NewEmail {
  const arrival = { contentHash, recipient, source, receivedAt };
  return { ...toLogRow(analysis, arrival), ...toDecisionColumns(facts, decision) };
}

function toHits({ receivedAt, decision: { entry, decidedBy } }: Decided): Hit[] {
  const didDecide = entry && (decidedBy === 'blockList' || decidedBy === 'allowList');
  return didDecide ? [{ firstKey: spanOf(entry).first, at: new Date(receivedAt) }] : [];
}

async function keepCopies(tx: Db, workspaceId: string, logged: Logged[]): Promise<void> {
  const copies = logged.flatMap(({ contentHash, found, keepsCopy }) =>
    found && keepsCopy ? packSource(contentHash, found.bytes) : [],
  );
  await saveSources(tx, workspaceId, await Promise.all(copies));
}

/** Adds the arrivals to the mail log, and answers those that were not there already. */
export async function record(tx: Db, workspaceId: string, decided: Decided[]): Promise<Logged[]> {
  const nameOf = ({ contentHash, recipient }: Copy): string => contentHash + recipient;
  const rows = await insertEmails(tx, workspaceId, decided.map(toRow));
  const added = new Map(rows.map((email) => [nameOf(email), email]));
  const logged = decided.flatMap((arrival) => {
    const email = added.get(nameOf(arrival));
    return email ? [{ ...arrival, email }] : [];
  });
  await countHits(tx, workspaceId, logged.flatMap(toHits));
  await keepCopies(tx, workspaceId, logged);
  return logged;
}

export function toReceipt(
  examined: Examined[],
  problems: Receipt['problems'],
  logged: Logged[],
): Receipt {
  const added = new Set(logged.map(({ contentHash }) => contentHash));
  const fresh = examined.filter(({ contentHash }) => added.has(contentHash));
  return {
    added,
    problems,
    omittedRecipients: sumBy(fresh, ({ recipients }) => recipients.omitted),
  };
}
