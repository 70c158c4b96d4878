import type { ReportWindow } from '@mailwarden/contracts';
import type { Logger } from '@mailwarden/server';
import { editionAt } from '@mailwarden/validation';
import { type Db, inTransaction } from '../../../../platform/database/database.ts';
import type { Leases } from '../../../../platform/database/leases.ts';
import { readOwnSettings } from '../../../policy/index.ts';
import { prepareDocument } from '../files/document.ts';
import { toScope, windowOf } from '../scope.ts';
import type { Fault, Relay } from './relay.ts';
import { toReportEmail } from './report-email.ts';
import {
  changeSchedule,
  findSchedule,
  listSchedules,
  listSchedulingWorkspaces,
  lockSchedules,
  type ScheduleChange,
  type StoredSchedule,
} from './store.ts';

export interface Delivery {
  /** Sends a report of the period that ends now, without changing when the next one is due. */
  sendNow(schedule: StoredSchedule, timeZone: string): Promise<void>;
  /** Sends the latest edition of each schedule that is due. Safe on several services at once. */
  sendDue(stopping: AbortSignal): Promise<void>;
}

interface Dependencies {
  db: Db;
  leases: Leases;
  relay: Relay | null;
  publicUrl?: string;
  logger: Logger;
}

const periods = { daily: '1d', weekly: '7d', monthly: '30d' };

/**
 * Just under 5, 10, 20, 40 and then 60 minutes, so that a retry does not miss the job's next run.
 */
const pauseMs = (attempts: number): number => Math.min(5 * 2 ** attempts, 60) * 60_000 - 30_000;

function isDue({ frequency, settledDay, retryAt }: StoredSchedule, timeZone: string): boolean {
  const now = new Date();
  return editionAt(frequency, timeZone, now).day > settledDay && (retryAt ?? now) <= now;
}

/** A partly refused report counts as sent, since a retry would repeat it for those who have it. */
const wasSent = (fault: Fault | null): boolean => fault === null || fault.code === 'someRefused';

function toOutcome(fault: Fault | null): ScheduleChange {
  const at = new Date();
  return {
    failure: fault && JSON.stringify({ ...fault, at }),
    ...(wasSent(fault) && { sentAt: at }),
  };
}

export function createDelivery({ db, leases, relay, publicUrl, logger }: Dependencies): Delivery {
  async function send(
    schedule: StoredSchedule,
    window: ReportWindow,
    key?: string,
  ): Promise<Fault | null> {
    if (!relay) return { code: 'noRelay', detail: '' };
    const { report, workspaceId, language, recipients } = schedule;
    try {
      const scope = toScope(db, workspaceId, window);
      const document = await prepareDocument(report, scope, { language, withClicks: true });
      return await relay(recipients, await toReportEmail(document, publicUrl), key);
    } catch (err) {
      logger.error({ err, schedule: schedule.id }, 'report could not be made');
      return { code: 'internal', detail: '' };
    }
  }

  async function sendEdition(schedule: StoredSchedule, timeZone: string): Promise<void> {
    const { workspaceId, id, frequency, settledDay, attempts } = schedule;
    const edition = editionAt(frequency, timeZone, new Date());
    const key = `${id}.${frequency}.${edition.day}`;
    const fault = await send(schedule, { ...windowOf(edition), timeZone }, key);
    const calendar = wasSent(fault)
      ? { settledDay: edition.day, attempts: 0, retryAt: null }
      : { attempts: attempts + 1, retryAt: new Date(Date.now() + pauseMs(attempts)) };
    await inTransaction(db, async (tx) => {
      await lockSchedules(tx, workspaceId);
      // A change of frequency during the sending has started a new calendar, which must stand.
      const current = await findSchedule(tx, workspaceId, id);
      const isSame = current?.frequency === frequency && current.settledDay === settledDay;
      await changeSchedule(tx, schedule, { ...toOutcome(fault), ...(isSame && calendar) });
    });
  }

  async function sendUnderLease(
    { workspaceId, id }: StoredSchedule,
    timeZone: string,
  ): Promise<void> {
    const lease = await leases.tryLease(`report schedule ${id}`);
    if (!lease) return;
    try {
      // Another service may have sent it since it was listed.
      const schedule = await findSchedule(db, workspaceId, id);
      if (schedule && isDue(schedule, timeZone)) await sendEdition(schedule, timeZone);
    } finally {
      await lease.release();
    }
  }

  return {
    async sendNow(schedule, timeZone) {
      const fault = await send(schedule, { period: periods[schedule.frequency], timeZone });
      await changeSchedule(db, schedule, toOutcome(fault));
    },

    async sendDue(stopping) {
      for (const workspaceId of await listSchedulingWorkspaces(db)) {
        const { timeZone } = await readOwnSettings(db, workspaceId);
        for (const schedule of await listSchedules(db, workspaceId)) {
          if (stopping.aborted) return;
          if (isDue(schedule, timeZone)) await sendUnderLease(schedule, timeZone);
        }
      }
    },
  };
}
