import type { Classification, Correction } from '@mailwarden/analysis';
import type { FileAnalysis } from '@mailwarden/contracts';
import type { IndicatorKind } from '@mailwarden/validation';
import type { Generated } from 'kysely';
import type { Json } from '../../platform/database/columns.ts';
import type { KnowledgeChange } from './knowledge-change-store.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    indicators: {
      id: Generated<string>;
      workspaceId: string;
      kind: IndicatorKind;
      value: string;
      addedBy: string;
      addedAt: Date;
      emailId: string | null;
      listName: string | null;
    };

    /** One for each corrected message. It outlives the message, since it still applies to similar mail. */
    corrections: {
      workspaceId: string;
      contentHash: string;
      /** The verdict before the first correction. It equals the decision's where that confirms a threat. */
      original: Json<Classification>;
      /** Its fingerprint is empty where the message's could not be had. */
      decision: Json<Correction>;
      correctedBy: string;
      correctedAt: Date;
    };

    /** What logged mail has yet to be judged against. */
    knowledgeChanges: { id: Generated<string>; workspaceId: string; change: Json<KnowledgeChange> };

    fileAnalyses: {
      workspaceId: string;
      sha256: string;
      inspectedAt: Date;
      analysis: Json<FileAnalysis>;
    };
  }
}
