import {
  type Analysis,
  type AnalysisContext,
  type AnalysisPool,
  conclude,
  dependsOnFirstContact,
  type EngineReport,
  type Examination,
  examineInPool,
} from '@mailwarden/analysis';
import type { MailProblem } from '@mailwarden/validation';
import type { Db } from '../../platform/database/database.ts';
import type { Engines } from '../detection/index.ts';
import {
  hasHistory,
  hasHonestMailFrom,
  hasIndicators,
  listLessons,
  matchIndicators,
  readAnalysisContext,
} from '../detection/index.ts';
import { readOwnLinks } from '../links/index.ts';

/** An examination, and what the engines said on the way. */
type Examined = (Examination & { reports: EngineReport[] }) | { problem: MailProblem };

/** What lets a message be held against later knowledge without being read again. */
export type Traces = Pick<Examination, 'traces' | 'sketch'>;

type Judged = ({ analysis: Analysis } & Traces) | { problem: MailProblem };

/** Judges messages by what one workspace knew when this was opened. Never call it in a transaction. */
export interface Judge {
  /** The workspace's own domains. */
  domains: readonly string[];
  /** A message past a limit is judged by its headers. Only what is no mail gives a problem. */
  judge(source: Uint8Array): Promise<Judged>;
  /** What the message shows by itself, with its sender verified where that is switched on. */
  examine(source: Uint8Array): Promise<Examined>;
}

export interface Judges {
  /** For one batch of mail. The domain of a mailbox counts as one of the workspace's own. */
  open(workspaceId: string, mailboxDomain?: string): Promise<Judge>;
}

interface Dependencies {
  db: Db;
  pool: AnalysisPool;
  engines: Engines;
  publicUrl?: string;
}

async function examine(
  { pool, engines }: Dependencies,
  source: Uint8Array,
  context: AnalysisContext,
): Promise<Examined> {
  const first = await examineInPool(pool, source, context);
  if ('problem' in first) return first;
  const { verifiedResults, reports } = await engines.verifySender(source, first);
  // Nearly every signal depends on who the sender is, so they all look again.
  const final = verifiedResults
    ? await examineInPool(pool, source, { ...context, verifiedResults })
    : first;
  return { ...final, reports };
}

export function createJudges(deps: Dependencies): Judges {
  const { db, engines } = deps;
  return {
    async open(workspaceId, mailboxDomain) {
      const [known, lessons, usesIndicators, knowsSenders, ownLinks] = await Promise.all([
        readAnalysisContext(db, workspaceId),
        listLessons(db, workspaceId),
        hasIndicators(db, workspaceId),
        hasHistory(db, workspaceId),
        readOwnLinks(db, workspaceId, deps.publicUrl),
      ]);
      const domains = mailboxDomain ? [...known.domains, mailboxDomain] : known.domains;
      const context = { ...known, domains, ownLinks };

      async function judge(source: Uint8Array): Promise<Judged> {
        const examined = await examine(deps, source, context);
        if ('problem' in examined) return examined;
        const mayBeStranger = knowsSenders && dependsOnFirstContact(examined);
        const [indicators, isKnown, scans] = await Promise.all([
          usesIndicators ? matchIndicators(db, workspaceId, examined.traces) : [],
          !mayBeStranger || hasHonestMailFrom(db, workspaceId, examined.sender),
          engines.scan(source, examined),
        ]);
        const reports = [...examined.reports, ...scans];
        const knowledge = { indicators, isFirstContact: !isKnown, lessons, reports };
        const { traces, sketch } = examined;
        return { analysis: conclude(examined, knowledge), traces, sketch };
      }

      return { domains, judge, examine: (source) => examine(deps, source, context) };
    },
  };
}
