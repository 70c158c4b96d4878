import type { Logger } from '@mailwarden/server';
import { domainOf, hourMs } from '@mailwarden/validation';
import type { MailboxItem } from '../../../connectors/connector.ts';
import { faultOf } from '../../../connectors/mailbox-error.ts';
import { inTransaction } from '../../../platform/database/database.ts';
import type {
  KnownItem,
  OpenMailbox,
  QueuedItem,
  ReadItem,
  StoredMailbox,
} from '../../mailboxes/index.ts';
import {
  findMailbox,
  forgetItems,
  inBatches,
  listQueued,
  oldestLogged,
  readItems,
  saveItems,
} from '../../mailboxes/index.ts';
import type { RecordedEmail } from '../../messages/index.ts';
import { findLoggedHashes } from '../../messages/index.ts';
import type { Judge, Judges } from '../judge.ts';
import { recordArrivals } from '../record-arrivals.ts';
import type { FollowUp, MailboxArrival } from './arrival.ts';

export interface IngestDependencies {
  judges: Judges;
  logger: Logger;
  /** Called outside any transaction, so it may take its time. */
  prepareFollowUp(mailbox: StoredMailbox, arrivals: MailboxArrival[]): Promise<FollowUp>;
}

const itemsPerRound = 50;
/** The mail system's clock is not ours. Mail that turns up with an older time was only moved or copied. */
const clockToleranceMs = hourMs;
/** These may be about one message. Any other fault is about the whole mailbox. */
const singleFaults = ['forbidden', 'refused', 'internal'];

/** Logs what is queued in one open mailbox, a round at a time. */
export class Ingestion {
  /** Why a message could not be read. It stays queued, and holds up no other. */
  failure: unknown;
  readonly #unreadable: string[] = [];
  readonly #deps: IngestDependencies;
  readonly #opened: OpenMailbox;
  readonly #since: Date;
  #judge: Promise<Judge> | undefined;

  constructor(deps: IngestDependencies, opened: OpenMailbox, since: Date) {
    this.#deps = deps;
    this.#opened = opened;
    this.#since = since;
  }

  listNext(): Promise<QueuedItem[]> {
    const { db, stored, mailbox } = this.#opened;
    return listQueued(db, stored, {
      limit: Math.min(itemsPerRound, mailbox.batchSize),
      except: this.#unreadable,
    });
  }

  async take(queued: QueuedItem[]): Promise<void> {
    const { db, stored } = this.#opened;
    const listedFirst = new Set(queued.flatMap(({ key, isBackfill }) => (isBackfill ? [key] : [])));
    const items = await this.#keepIncoming(queued);

    // A mail system may tell the time to the second only.
    const wantedFrom = this.#since.getTime() - 1000;
    const isTooOld = ({ key, arrivedAt }: MailboxItem): boolean =>
      arrivedAt < oldestLogged() || (listedFirst.has(key) && arrivedAt.getTime() < wantedFrom);
    await saveItems(
      db,
      stored,
      items.filter(isTooOld).map((item) => ({ ...item, contentHash: null })),
    );
    for (const batch of inBatches(items.filter((item) => !isTooOld(item)))) {
      await this.#recordOrSingleOut(batch, listedFirst);
    }
  }

  /** Takes what has gone, or lies in the trash, out of the queue, and answers the rest. */
  async #keepIncoming(queued: QueuedItem[]): Promise<MailboxItem[]> {
    const { db, stored, mailbox } = this.#opened;
    const present = await mailbox.look(queued.map(({ key }) => key));
    const items = present.filter(({ role }) => role !== 'trash');
    const stillInTrash = present.flatMap((item) => {
      const contentHash = queued.find(({ key }) => key === item.key)?.contentHash;
      return item.role === 'trash' && contentHash ? [{ ...item, contentHash }] : [];
    });
    const gone = queued.filter(
      ({ key }) => ![...items, ...stillInTrash].some((item) => item.key === key),
    );
    await saveItems(db, stored, stillInTrash);
    await forgetItems(
      db,
      stored,
      gone.map(({ key }) => key),
    );
    return items;
  }

  async #recordOrSingleOut(items: MailboxItem[], listedFirst: Set<string>): Promise<void> {
    try {
      await this.#record(items, listedFirst);
    } catch (error) {
      if (!singleFaults.includes(faultOf(error).problem)) throw error;
      if (items.length > 1) {
        for (const item of items) await this.#recordOrSingleOut([item], listedFirst);
        return;
      }
      this.failure = error;
      this.#unreadable.push(...items.map(({ key }) => key));
    }
  }

  async #toArrival(
    read: ReadItem,
    isListedFirst: boolean,
  ): Promise<{ seen: KnownItem; arrival?: MailboxArrival }> {
    const { item, source, contentHash } = read;
    const { workspaceId, id: mailboxId, address, watchedSince } = this.#opened.stored;
    this.#judge ??= this.#deps.judges.open(workspaceId, domainOf(address));
    const outcome = await (await this.#judge).judge(source);
    const seen = { ...item, contentHash };
    if ('problem' in outcome) {
      const facts = { mailboxId, key: item.key, ...outcome };
      this.#deps.logger.warn(facts, 'a message in a mailbox cannot be judged');
      return { seen: { ...seen, ...outcome } };
    }
    const tolerance = isListedFirst ? 0 : clockToleranceMs;
    const arrival: MailboxArrival = {
      ...outcome,
      found: { role: item.role, bytes: source },
      contentHash,
      recipient: address,
      source: 'mailbox',
      // Its time can be ahead of our clock, and no search reaches into the future.
      receivedAt: new Date(Math.min(item.arrivedAt.getTime(), Date.now())),
      isNew: item.arrivedAt.getTime() > watchedSince.getTime() - tolerance,
    };
    return { seen, arrival };
  }

  /** A message is its mailbox and its content, so one that comes back under another key is no new arrival. */
  async #record(items: MailboxItem[], listedFirst: Set<string>): Promise<void> {
    const { db, stored } = this.#opened;
    const read = await readItems(this.#opened, items);
    const logged = await findLoggedHashes(
      db,
      stored,
      read.map(({ contentHash }) => contentHash),
    );
    const judged = await Promise.all(
      read.map((each) =>
        logged.has(each.contentHash) || each.contentHash !== each.ownHash
          ? { seen: { ...each.item, contentHash: each.contentHash }, arrival: undefined }
          : this.#toArrival(each, listedFirst.has(each.item.key)),
      ),
    );
    const arrivals = judged.flatMap(({ arrival }) => arrival ?? []);
    // It may have become the report mailbox since the turn began.
    const current = await findMailbox(db, stored.workspaceId, { id: stored.id });
    const followUp = await this.#deps.prepareFollowUp(current ?? stored, arrivals);

    await inTransaction(db, async (tx) => {
      const recorded =
        arrivals.length > 0 ? await recordArrivals(tx, stored.workspaceId, arrivals) : [];
      const added = recorded.flatMap((email): [MailboxArrival, RecordedEmail][] => {
        const arrival = arrivals.find(({ contentHash }) => contentHash === email.contentHash);
        return arrival ? [[arrival, email]] : [];
      });
      await saveItems(
        tx,
        stored,
        judged.map(({ seen }) => seen),
      );
      await followUp(tx, new Map(added));
    });
    // What has moved since the look is sighted again where it is now.
    const missed = items.filter(({ key }) => !read.some(({ item }) => item.key === key));
    this.#unreadable.push(...missed.map(({ key }) => key));
  }
}
