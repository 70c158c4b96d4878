import { planRewriting } from '../modules/links/rewriting/plan.ts';
import { createConnectors } from '../modules/mailboxes/connections/connectors.ts';
import { createConnections } from '../modules/mailboxes/connections/service.ts';
import { createDiscovery } from '../modules/mailboxes/discovery.ts';
import { createSources, type Sources } from '../modules/mailboxes/message-sources.ts';
import { mailboxesRoutes } from '../modules/mailboxes/routes.ts';
import { createScheduler } from '../modules/mailboxes/scheduler.ts';
import { takeTurn } from '../modules/mailboxes/sync-run.ts';
import { createWakeUps } from '../modules/mailboxes/wake-up.ts';
import { createWatchers } from '../modules/mailboxes/watchers.ts';
import type { Judges } from '../modules/pipeline/judge.ts';
import type { IngestDependencies } from '../modules/pipeline/mailbox/read-mailbox.ts';
import { insertTraces } from '../modules/remediation/auto/trace-store.ts';
import { createErrands } from '../modules/remediation/carry-out/pending-actions.ts';
import { planPolicySteps } from '../modules/remediation/policy-steps.ts';
import { createIntake } from '../modules/user-reports/intake.ts';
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
  const intake = createIntake({ ...parts, windowDays: parts.settings.REPORTED_EMAIL_DAYS });
  return async (mailbox, arrivals) => {
    const fileReports = await intake(mailbox, arrivals);
    return async (tx, added) => {
      const traced = Array.from(added, ([{ traces, sketch }, { id }]) => ({ id, traces, sketch }));
      await insertTraces(tx, mailbox.workspaceId, traced);
      await planPolicySteps(tx, mailbox, added);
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
    errands: createErrands(parts),
    prepareFollowUp: composeFollowUp(parts),
  };
  const scheduler = createScheduler({
    ...parts,
    takeTurn: (mailbox, stopping) => takeTurn(turn, mailbox, stopping),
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
