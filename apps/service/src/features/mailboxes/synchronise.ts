import { contentHash } from '@mailwarden/analysis';
import type { Logger } from '@mailwarden/server';
import type { Mailbox, MailboxItem } from '../../mailbox/connector.ts';
import { type Db, inTransaction } from '../../platform/database/database.ts';
import { type JudgedArrival, recordArrivals } from '../email-protection/record-arrivals.ts';
import { domainOf } from '../emails/log-row.ts';
import type { Judge, Judges } from '../verdicts/judge.ts';
import { readItem } from './read-item.ts';
import * as store from './store.ts';

export interface SyncDependencies {
  db: Db;
  judges: Judges;
  logger: Logger;
}

interface Target {
  ref: store.MailboxRef;
  address: string;
  judge: Judge['judge'];
}

interface Judged {
  seen: store.SeenItem;
  arrival?: JudgedArrival;
}

const messagesPerCommit = 16;

/** Null when the message has gone since the listing. */
async function judge(target: Target, item: MailboxItem): Promise<Judged | null> {
  const place = { key: item.key, folder: item.folder };
  const source = await readItem(item);
  if (!source) return null;

  const seen = { ...place, contentHash: contentHash(source) };
  const outcome = await target.judge(source);
  if ('problem' in outcome) return { seen: { ...seen, problem: outcome.problem } };
  const arrival: JudgedArrival = {
    analysis: outcome.analysis,
    found: { folder: item.folder, bytes: source },
    contentHash: seen.contentHash,
    recipient: target.address,
    source: 'mailbox',
    // A file's time can be ahead of our clock, and no search reaches into the future.
    receivedAt: new Date(Math.min(item.arrivedAt.getTime(), Date.now())),
  };
  return { seen, arrival };
}

/** False when a message could not be read just now, and has to be tried again. */
async function record(
  deps: SyncDependencies,
  target: Target,
  items: MailboxItem[],
): Promise<boolean> {
  const { db } = deps;
  const logger = deps.logger.child(target.ref);
  const attempts = items.map((item) =>
    judge(target, item).catch((err: unknown) => logger.error({ err }, 'cannot read a message')),
  );
  const judged = (await Promise.all(attempts)).flatMap((result) => result ?? []);
  const seen = judged.map((result) => result.seen);
  const arrivals = judged.flatMap((result) => result.arrival ?? []);

  await inTransaction(db, async (tx) => {
    await recordArrivals(tx, target.ref.workspaceId, arrivals);
    await store.insertItems(tx, target.ref, seen);
  });
  for (const { key, problem } of seen) {
    if (problem) logger.warn({ key, problem }, 'a message in a mailbox cannot be judged');
  }
  return judged.length === items.length;
}

/** Notes what has moved or gone, and answers what is new, newest first. */
async function reconcile(db: Db, ref: store.MailboxRef, mailbox: Mailbox): Promise<MailboxItem[]> {
  const seen = await store.readSeenFolders(db, ref);
  const present = new Map((await mailbox.list()).map((item) => [item.key, item]));
  const gone = [...seen.keys()].filter((key) => !present.has(key));
  await store.deleteItems(db, ref, gone);

  const arrivals: MailboxItem[] = [];
  for (const item of present.values()) {
    if (!seen.has(item.key)) arrivals.push(item);
    else if (seen.get(item.key) !== item.folder) await store.moveItem(db, ref, item);
  }
  return arrivals.sort((a, b) => b.arrivedAt.getTime() - a.arrivedAt.getTime());
}

/**
 * Brings the log up to date with one mailbox, or as far as it gets in its turn. A message is
 * its mailbox and its content, so one that comes back under another key is no new arrival.
 */
export async function synchronise(
  deps: SyncDependencies,
  workspaceId: string,
  mailbox: Mailbox,
  mustStop: () => boolean,
): Promise<void> {
  const { db } = deps;
  const { address } = mailbox;
  // Read first: whatever arrives from here on makes the next revision differ.
  const revision = await mailbox.revision();
  const ref = await store.ensureMailbox(db, workspaceId, address);
  const arrivals = await reconcile(db, ref, mailbox);
  const target = { ref, address, ...(await deps.judges.open(workspaceId, domainOf(address))) };

  let isComplete = true;
  for (let start = 0; start < arrivals.length; start += messagesPerCommit) {
    const items = arrivals.slice(start, start + messagesPerCommit);
    if (!(await record(deps, target, items))) isComplete = false;
    if (mustStop()) return;
  }
  if (isComplete && revision !== null) await store.saveRevision(db, ref, revision);
}
