import type { ImportFailureCode } from '@mailwarden/contracts';
import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    imports: {
      id: Generated<string>;
      workspaceId: string;
      filename: string;
      upload: Generated<'receiving' | 'complete' | 'interrupted'>;
      total: Generated<number>;
      added: Generated<number>;
      duplicates: Generated<number>;
      failed: Generated<number>;
      outgoing: Generated<number>;
      omittedRecipients: Generated<number>;
      startedAt: Generated<Date>;
      lastReceivedAt: Generated<Date>;
    };

    /** Messages that are stored and wait for their analysis. */
    importItems: {
      workspaceId: string;
      importId: string;
      batch: number;
      position: number;
      hash: string;
      attempts: Generated<number>;
    };

    importFailures: {
      workspaceId: string;
      importId: string;
      position: number;
      code: ImportFailureCode;
    };
  }
}
