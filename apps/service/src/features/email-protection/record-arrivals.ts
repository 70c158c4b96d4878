import type { Analysis } from '@mailwarden/analysis';
import {
  type Decision,
  decide,
  EntryIndex,
  keysOfOrigin,
  type MailFacts,
  spanOf,
} from '@mailwarden/validation';
import type { Db } from '../../platform/database/database.ts';
import { packSource, saveSources } from '../../platform/source-store.ts';
import { countHits, findActiveEntries, type Hit } from '../allow-block-list/match-store.ts';
import { type Arrival, toLogRow } from '../emails/log-row.ts';
import { insertEmails, type NewEmail, type RecordedEmail } from '../emails/store.ts';
import { readOwnSettings } from '../general-settings/store.ts';
import { toDecisionColumns } from './decision-columns.ts';
import { readPolicies } from './policies.ts';

/** One copy of a message, judged and not yet in the log. */
export interface JudgedArrival extends Arrival {
  analysis: Analysis;
  /** The folder of the mailbox in which it was found, with its bytes. An import has none. */
  found?: { folder: string; bytes: Uint8Array };
}

interface Decided {
  arrival: JudgedArrival;
  facts: MailFacts;
  decision: Decision;
}

/** As mail systems name it in English, French and Japanese, at any depth. */
const spamFolder =
  /(^|[./])(spam|junk( e-?mail)?|bulk mail|(courrier )?indésirables?|pourriels?|迷惑メール)$/i;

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
    foundInSpam: spamFolder.test(found?.folder.normalize() ?? ''),
  };
}

function toRow({
  arrival: { analysis, found: _, ...arrival },
  facts,
  decision,
}: Decided): NewEmail {
  return { ...toLogRow(analysis, arrival), ...toDecisionColumns(facts, decision) };
}

/** A message that is in the log already, or twice in the batch, counts once. */
function keepRecorded(decided: Decided[], recorded: RecordedEmail[]): Decided[] {
  const nameOf = (copy: Omit<RecordedEmail, 'id'>): string => copy.contentHash + copy.recipient;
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
  const settings = await readOwnSettings(tx, workspaceId);
  const rules = {
    ...settings,
    policies: await readPolicies(tx, workspaceId),
    entries: new EntryIndex(await findActiveEntries(tx, workspaceId, keys)),
  };

  const decided = known.map((each) => ({ ...each, decision: decide(each.facts, rules) }));
  const recorded = await insertEmails(tx, workspaceId, decided.map(toRow));
  const added = keepRecorded(decided, recorded);
  await countHits(tx, workspaceId, added.flatMap(toHits));
  if (settings.filterEnhancement) await keepCopies(tx, workspaceId, added);
  return recorded;
}
