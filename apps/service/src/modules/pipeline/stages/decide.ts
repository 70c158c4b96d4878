import type { Analysis } from '@mailwarden/analysis';
import { type Decision, decide, isScanGap, keysOfOrigin, type MailFacts } from '@mailwarden/domain';
import type { Db } from '../../../platform/database/database.ts';
import type { LoggedArrival } from '../../mailboxes/index.ts';
import type { Arrival } from '../../messages/index.ts';
import { readRules } from '../../policy/index.ts';
import type { ConcludedMessage } from './conclude.ts';

/** One recipient's copy of a message, judged and not yet in the log. */
export interface JudgedArrival extends Arrival {
  analysis: Analysis;
  /** Where its mailbox held it, with its bytes. An import has none. */
  found?: Pick<LoggedArrival, 'role' | 'isNew'> & { bytes: Uint8Array };
}

export interface Decided extends JudgedArrival {
  facts: MailFacts;
  decision: Decision;
  /** Filter enhancement keeps a copy of what reaches a mailbox. */
  keepsCopy: boolean;
}

export function toArrivals({
  analysis,
  contentHash,
  receivedAt,
  recipients,
  found,
  source: bytes,
}: ConcludedMessage): JudgedArrival[] {
  return recipients.logged.map((recipient) => ({
    analysis,
    contentHash,
    receivedAt,
    recipient,
    source: found ? 'mailbox' : 'import',
    found: found && { ...found, bytes },
  }));
}

function toFacts({ analysis, found }: JudgedArrival): MailFacts {
  const { message, verdict, fraudType, spamLevel, lowPriorityClass, reasons } = analysis;
  return {
    verdict,
    fraudType,
    spamLevel,
    lowPriorityClass,
    from: message.from?.address ?? null,
    envelopeSender: message.returnPath,
    clientIp: message.clientIp,
    isSenderConfirmed: message.isSenderConfirmed,
    isFullyScanned: !reasons.some(isScanGap),
    foundInSpam: found?.role === 'spam',
  };
}

/** What the lists, the policies and the mode call for. */
export async function decideOn(
  tx: Db,
  workspaceId: string,
  arrivals: JudgedArrival[],
): Promise<Decided[]> {
  const known = arrivals.map((arrival) => ({ ...arrival, facts: toFacts(arrival) }));
  const rules = await readRules(
    tx,
    workspaceId,
    known.flatMap(({ facts }) => keysOfOrigin(facts)),
  );
  return known.map((each) => ({
    ...each,
    decision: decide(each.facts, rules),
    keepsCopy: rules.filterEnhancement,
  }));
}
