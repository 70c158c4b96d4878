import { createSources, type Sources } from '../features/emails/content/sources.ts';
import { createConnectors } from '../features/mailboxes/connections/connectors.ts';
import { createConnections } from '../features/mailboxes/connections/service.ts';
import { createDiscovery } from '../features/mailboxes/discovery.ts';
import type { IngestDependencies } from '../features/mailboxes/reading/ingest.ts';
import { mailboxesRoutes } from '../features/mailboxes/routes.ts';
import { createScheduler } from '../features/mailboxes/scheduler.ts';
import { takeTurn } from '../features/mailboxes/turn.ts';
import { createWakeUps } from '../features/mailboxes/wake-up.ts';
import { createWatchers } from '../features/mailboxes/watchers.ts';
import { insertTraces } from '../features/remediations/auto/trace-store.ts';
import { createErrands } from '../features/remediations/carry-out/errands.ts';
import { planRewriting } from '../features/remediations/links/plan.ts';
import { planPolicySteps } from '../features/remediations/policy-steps.ts';
import { createIntake } from '../features/reported-emails/intake.ts';
import type { Judges } from '../features/verdicts/judge.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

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
