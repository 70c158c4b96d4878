import type { AnalysisPool } from '@mailwarden/analysis';
import { ApiError, type FileAnalysis } from '@mailwarden/contracts';
import { daysAgo, retentionDays } from '@mailwarden/validation';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { Jobs } from '../../../platform/jobs.ts';
import type { Sources } from '../../mailboxes/index.ts';
import * as store from './store.ts';

interface NamedFile {
  filename: string | null;
  content: Uint8Array;
}

export interface Toolbox {
  inspectUpload(actor: Actor, file: NamedFile): Promise<FileAnalysis>;
  getAnalysis(actor: Actor, fileId: string): Promise<FileAnalysis>;
  inspectAttachment(actor: Actor, emailId: string, fileId: string): Promise<FileAnalysis>;
}

interface Dependencies {
  db: Db;
  jobs: Jobs;
  pool: AnalysisPool;
  sources: Sources;
  maxFileBytes: number;
}

export const tooLarge = (maxBytes: number): ApiError =>
  new ApiError('FILE_TOO_LARGE', `at most ${maxBytes} bytes`);

const auditDetailsOf = ({ filename, id, verdict }: FileAnalysis): Record<string, string> => ({
  filename,
  sha256: id,
  verdict,
});

export function createToolbox({ db, jobs, pool, sources, maxFileBytes }: Dependencies): Toolbox {
  jobs.schedule('file-analysis-purge', '0 * * * *', () =>
    store.deleteAnalysesBefore(db, daysAgo(retentionDays)),
  );

  async function inspect({ filename, content }: NamedFile): Promise<FileAnalysis> {
    if (content.length === 0) throw new ApiError('EMPTY_FILE');
    if (content.length > maxFileBytes) throw tooLarge(maxFileBytes);
    const found = await pool.run('inspect', content, filename);
    if ('problem' in found) throw new ApiError('INSPECTION_FAILED', 'too much time or memory');
    if (!found.type) throw new ApiError('FILE_UNSUPPORTED');
    return {
      ...found,
      id: found.hashes.sha256,
      type: found.type,
      filename: (filename ?? '').slice(0, 255).replace(/[\0\p{Cs}]/gu, ''),
      inspectedAt: new Date().toISOString(),
    };
  }

  return {
    async inspectUpload(actor, file) {
      const analysis = await inspect(file);
      await inTransaction(db, async (tx) => {
        await store.saveAnalysis(tx, actor.workspaceId, analysis);
        await recordEvent(tx, actor, 'toolbox.fileInspected', auditDetailsOf(analysis));
      });
      return analysis;
    },

    async getAnalysis({ workspaceId }, fileId) {
      const analysis = await store.findAnalysis(db, workspaceId, fileId.toLowerCase());
      if (!analysis) throw new ApiError('NOT_FOUND');
      return analysis;
    },

    // The result is not stored, so access ends when the message is deleted or its sender blocked.
    async inspectAttachment(actor, emailId, fileId) {
      const email = await sources.open(actor.workspaceId, emailId);
      const outcome = await pool.run('attachment', email.bytes, fileId.toLowerCase());
      if ('problem' in outcome) throw new ApiError('INSPECTION_FAILED', outcome.problem);
      if (!outcome.attachment) throw new ApiError('NOT_FOUND');

      const analysis = await inspect(outcome.attachment);
      const details = { emailId: email.id, ...auditDetailsOf(analysis) };
      await recordEvent(db, actor, 'toolbox.attachmentInspected', details);
      return analysis;
    },
  };
}
