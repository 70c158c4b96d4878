import { planRewriting } from '../modules/links/index.ts';
import type { Sources } from '../modules/mailboxes/index.ts';
import {
  createConnections,
  createConnectors,
  createDiscovery,
  createScheduler,
  createSources,
  createWakeUps,
  createWatchers,
  mailboxesRoutes,
  syncMailbox,
} from '../modules/mailboxes/index.ts';
import type { IngestDependencies, Judges } from '../modules/pipeline/index.ts';
import {
  createPendingActions,
  insertTraces,
  planPolicyActions,
} from '../modules/remediation/index.ts';
import { createReportIntake } from '../modules/user-reports/index.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from '../platform/parts.ts';

export interface MailboxWork {
  routes: Route[];
  sources: Sources;
  /** Call it after a commit that has given a mailbox something to do. */
  onWake(): void;
  start(): void;
  stop(): Promise<void>;
}

function composeFollowUp(parts: Parts): IngestDependencies['prepareFollowUp'] {
  const intake = createReportIntake({ ...parts, windowDays: parts.settings.REPORTED_EMAIL_DAYS });
  return async (mailbox, arrivals) => {
    const fileReports = await intake(mailbox, arrivals);
    return async (tx, added) => {
      const traced = Array.from(added, ([{ traces, sketch }, { id }]) => ({ id, traces, sketch }));
      await insertTraces(tx, mailbox.workspaceId, traced);
      await planPolicyActions(tx, mailbox, added);
      await planRewriting(tx, mailbox, added);
      await fileReports(tx, added);
    };
  };
}

/** The connections to mail systems, and the work that reads and acts on their mailboxes. */
export function composeMailboxes(parts: Parts, judges: Judges): MailboxWork {
  const connectors = createConnectors(parts);
  const turn = {
    ...parts,
    judges,
    connectors,
    pendingActions: createPendingActions(parts),
    prepareFollowUp: composeFollowUp(parts),
  };
  const scheduler = createScheduler({
    ...parts,
    syncMailbox: (mailbox, stopping) => syncMailbox(turn, mailbox, stopping),
  });
  const onWake = scheduler.hurry;
  const watchers = createWatchers({
    ...parts,
    connectors,
    wakeUps: createWakeUps({ ...parts, onWake }),
  });
  const discovery = createDiscovery({ ...parts, connectors, watchers, onWake });

  return {
    routes: mailboxesRoutes(createConnections({ ...parts, connectors, discovery }), parts),
    sources: createSources({ db: parts.db, connectors }),
    onWake,
    start() {
      scheduler.start();
      discovery.start();
    },
    async stop() {
      await Promise.all([discovery.stop(), scheduler.stop()]);
    },
  };
}
