import type { Analysis } from '@mailwarden/analysis';
import type { FolderRole } from '@mailwarden/contracts';
import {
  type Decision,
  decide,
  keysOfOrigin,
  type MailFacts,
  spanOf,
} from '@mailwarden/validation';
import type { Db } from '../../platform/database/database.ts';
import type { Arrival, NewEmail, RecordedEmail } from '../messages/index.ts';
import { insertEmails, packSource, saveSources, toLogRow } from '../messages/index.ts';
import type { Hit } from '../policy/index.ts';
import { countHits, readRules, toDecisionColumns } from '../policy/index.ts';

/** One copy of a message, judged and not yet in the log. */
export interface JudgedArrival extends Arrival {
  analysis: Analysis;
  /** The kind of folder in which it was found, with its bytes. An import has none. */
  found?: { role: FolderRole; bytes: Uint8Array };
}

interface Decided {
  arrival: JudgedArrival;
  facts: MailFacts;
  decision: Decision;
}

function toFacts({ analysis, found }: JudgedArrival): MailFacts {
  const { message, verdict, fraudType, spamLevel, lowPriorityClass } = analysis;
  return {
    verdict,
    fraudType,
    spamLevel,
    lowPriorityClass,
    from: message.from?.address ?? null,
    envelopeSender: message.returnPath,
    clientIp: message.clientIp,
    isSenderConfirmed: message.isSenderConfirmed,
    foundInSpam: found?.role === 'spam',
  };
}

function toRow({
  arrival: { analysis, contentHash, recipient, source, receivedAt },
  facts,
  decision,
}: Decided): NewEmail {
  const arrival = { contentHash, recipient, source, receivedAt };
  return { ...toLogRow(analysis, arrival), ...toDecisionColumns(facts, decision) };
}

/** A message that is in the log already, or twice in the batch, counts once. */
function keepRecorded(decided: Decided[], recorded: RecordedEmail[]): Decided[] {
  const nameOf = (copy: Pick<Arrival, 'contentHash' | 'recipient'>): string =>
    copy.contentHash + copy.recipient;
  const fresh = new Set(recorded.map(nameOf));
  return decided.filter(({ arrival }) => fresh.delete(nameOf(arrival)));
}

function toHits({ arrival, decision: { entry, decidedBy } }: Decided): Hit[] {
  const didDecide = entry && (decidedBy === 'blockList' || decidedBy === 'allowList');
  return didDecide ? [{ firstKey: spanOf(entry).first, at: new Date(arrival.receivedAt) }] : [];
}

async function keepCopies(tx: Db, workspaceId: string, decided: Decided[]): Promise<void> {
  const copies = decided.flatMap(({ arrival: { contentHash, found } }) =>
    found ? packSource(contentHash, found.bytes) : [],
  );
  await saveSources(tx, workspaceId, await Promise.all(copies));
}

/** Decides on each arrival and logs it. Answers those that were not in the log already. */
export async function recordArrivals(
  tx: Db,
  workspaceId: string,
  arrivals: JudgedArrival[],
): Promise<RecordedEmail[]> {
  const known = arrivals.map((arrival) => ({ arrival, facts: toFacts(arrival) }));
  const keys = known.flatMap(({ facts }) => keysOfOrigin(facts));
  const rules = await readRules(tx, workspaceId, keys);

  const decided = known.map((each) => ({ ...each, decision: decide(each.facts, rules) }));
  const recorded = await insertEmails(tx, workspaceId, decided.map(toRow));
  const added = keepRecorded(decided, recorded);
  await countHits(tx, workspaceId, added.flatMap(toHits));
  if (rules.filterEnhancement) await keepCopies(tx, workspaceId, added);
  return recorded;
}
