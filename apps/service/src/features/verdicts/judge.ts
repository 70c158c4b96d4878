import type { AnalysisOutcome, AnalysisPool } from '@mailwarden/analysis';
import type { Db } from '../../platform/database/database.ts';
import { readAnalysisContext } from './store.ts';

/** Judges messages by what one workspace knew when this was opened. */
export interface Judge {
  /** The workspace's own domains. */
  domains: readonly string[];
  judge(source: Uint8Array): Promise<AnalysisOutcome>;
}

export interface Judges {
  /** For one batch of mail. The domain of a mailbox counts as one of the workspace's own. */
  open(workspaceId: string, mailboxDomain?: string): Promise<Judge>;
}

export function createJudges({ db, pool }: { db: Db; pool: AnalysisPool }): Judges {
  return {
    async open(workspaceId, mailboxDomain) {
      const known = await readAnalysisContext(db, workspaceId);
      const domains = mailboxDomain ? [...known.domains, mailboxDomain] : known.domains;
      return { domains, judge: (source) => pool.analyse(source, { ...known, domains }) };
    },
  };
}
