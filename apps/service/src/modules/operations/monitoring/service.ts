import type { Verdict } from '@mailwarden/domain';
import { verdicts } from '@mailwarden/domain';
import type { Metrics } from '@mailwarden/server';
import type { Db } from '../../../platform/database/database.ts';
import * as store from './store.ts';

const gauges = [
  {
    name: 'database_up',
    help: '1 while the database answers',
    read: (db: Db) => store.readDatabaseUp(db).catch(() => [{ value: 0 }]),
  },
  {
    name: 'mailboxes',
    help: 'Connected mailboxes',
    labelNames: ['health'],
    read: store.countMailboxes,
  },
  {
    name: 'mail_connections_failing',
    help: 'Connections whose mailboxes cannot be listed',
    read: store.countFailingConnections,
  },
  {
    name: 'mailbox_lag_seconds',
    help: 'How far the slowest mailbox is behind',
    read: store.readLongestLag,
  },
  {
    name: 'messages_waiting',
    help: 'Messages that wait to be judged',
    labelNames: ['source'],
    read: store.countWaitingMail,
  },
  {
    name: 'remediation_steps_pending',
    help: 'Actions on messages that wait to be carried out',
    read: store.countPendingActions,
  },
  { name: 'jobs', help: 'Background jobs', labelNames: ['queue', 'state'], read: store.countJobs },
];

export function watchDatabase(metrics: Metrics, db: Db): void {
  for (const { read, ...metric } of gauges) metrics.gauge(metric, () => read(db));
}

/** Returns the function that counts one verdict. */
export function countVerdicts(metrics: Metrics): (verdict: Verdict) => void {
  const count = metrics.counter({
    name: 'messages_judged_total',
    help: 'Messages that this service has judged',
    labelNames: ['verdict'],
  });
  // A series that began at 1 would hide its first message from `increase()`.
  for (const verdict of verdicts) count({ verdict }, 0);
  return (verdict) => count({ verdict });
}
