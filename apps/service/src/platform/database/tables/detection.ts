import type { Classification, Lesson } from '@mailwarden/analysis';
import type { IndicatorKind } from '@mailwarden/validation';
import type { ColumnType, Generated } from 'kysely';
import type { Json } from './json.ts';

export interface DetectionTables {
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
}
