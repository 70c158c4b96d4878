import { type AnalysisPool, describeMailFile } from '@mailwarden/analysis';
import { ApiError, type DownloadedFile, type EmailPreview } from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { OpenedEmail, Sources } from '../../mailboxes/index.ts';

/** Access to a message's content. Each access is audited before anything is returned. */
export interface Contents {
  preview(actor: Actor, id: string): Promise<EmailPreview>;
  download(actor: Actor, id: string): Promise<DownloadedFile>;
  downloadAttachment(actor: Actor, id: string, sha256: string): Promise<DownloadedFile>;
}

interface Dependencies {
  db: Db;
  pool: AnalysisPool;
  sources: Sources;
}

function auditDetailsOf({ id, subject, recipient }: OpenedEmail): Record<string, string> {
  return { emailId: id, subject, recipient };
}

export function createContents({ db, pool, sources }: Dependencies): Contents {
  return {
    async preview(actor, id) {
      const email = await sources.open(actor.workspaceId, id);
      const outcome = await pool.run('preview', email.bytes, undefined);
      if ('problem' in outcome) throw new ApiError(outcome.problem);
      await recordEvent(db, actor, 'emails.previewed', auditDetailsOf(email));
      return outcome;
    },

    async download(actor, id) {
      const email = await sources.open(actor.workspaceId, id);
      const { extension, contentType } = describeMailFile(email.bytes);
      await recordEvent(db, actor, 'emails.downloaded', auditDetailsOf(email));
      return { filename: `${email.id}.${extension}`, contentType, content: email.bytes };
    },

    async downloadAttachment(actor, id, sha256) {
      const email = await sources.open(actor.workspaceId, id);
      const outcome = await pool.run('attachment', email.bytes, sha256);
      if ('problem' in outcome) throw new ApiError(outcome.problem);
      if (!outcome.attachment) throw new ApiError('NOT_FOUND');

      const filename = outcome.attachment.filename || sha256;
      const details = { ...auditDetailsOf(email), filename, sha256 };
      await recordEvent(db, actor, 'emails.attachmentDownloaded', details);
      // Never the type that the sender claims, so that a browser does not display the file.
      const contentType = 'application/octet-stream';
      return { filename, contentType, content: outcome.attachment.content };
    },
  };
}
