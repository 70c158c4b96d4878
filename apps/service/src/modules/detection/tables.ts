import type { Classification, Lesson } from '@mailwarden/analysis';
import type { FileAnalysis } from '@mailwarden/contracts';
import type { IndicatorKind } from '@mailwarden/validation';
import type { ColumnType, Generated } from 'kysely';
import type { Json } from '../../platform/database/columns.ts';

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

    /** One for each corrected message. It outlives the message, since it still teaches. */
    corrections: {
      workspaceId: string;
      contentHash: string;
      original: Json<Classification>;
      /** Null when the message could no longer be read. */
      lesson: ColumnType<Lesson | null, string | null, string | null>;
      correctedBy: string;
      correctedAt: Date;
    };

    fileAnalyses: {
      workspaceId: string;
      sha256: string;
      inspectedAt: Date;
      analysis: Json<FileAnalysis>;
    };
  }
}
