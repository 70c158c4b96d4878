import type { RemediationCause, RemediationHold, ResultReason } from '@mailwarden/contracts';
import type {
  RemediationAction,
  RemediationOrigin,
  RemediationState,
  RemediationStatus,
  Verdict,
} from '@mailwarden/validation';
import type { Generated, GeneratedAlways } from 'kysely';
import type { Placement } from '../../connectors/connector.ts';
import type { NullableJson, Position } from '../../platform/database/columns.ts';
export type ActionStatus = 'proposed' | 'pending' | 'done' | 'skipped' | 'failed' | 'timeout';

/** Kept by triggers on the actions. */
type ActionCounts = Record<ActionStatus | 'read' | 'undone', GeneratedAlways<number>>;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    rewrittenMessages: {
      workspaceId: string;
      mailboxId: string;
      contentHash: string;
      emailId: string;
      messageId: string;
      receivedAt: Date;
    };

    remediations: ActionCounts & {
      id: Generated<string>;
      workspaceId: string;
      position: Position;
      startedAt: Date;
      requestId: string | null;
      requestDigest: string | null;
      origin: RemediationOrigin;
      action: RemediationAction;
      destination: string | null;
      actor: string | null;
      cause: RemediationCause;
      causeDetail: string;
      hold: RemediationHold | null;
      /** Rewriting, and its undoing, say nothing about whether an email is remediated. */
      isAboutLinks: Generated<boolean>;
      isDismissed: Generated<boolean>;
      subject: string;
      fromAddress: string;
      verdict: Verdict;
      status: GeneratedAlways<RemediationState>;
    };

    /** What one remediation does to one email. The actions of an email are taken in the order of their ids. */
    messageActions: {
      id: Generated<string>;
      workspaceId: string;
      remediationId: string;
      mailboxId: string | null;
      emailId: string;
      contentHash: string;
      status: ActionStatus;
      reason: ResultReason | null;
      detail: Generated<string>;
      attempts: Generated<number>;
      undoes: string | null;
      /** Where its copies lay. Committed before the mailbox is touched, so it also says "begun". */
      placements: NullableJson<Placement[]>;
      /** The hash under which the bytes that it replaced are stored. */
      keptSource: string | null;
      wasRead: boolean | null;
      finishedAt: Date | null;
      isBeingUndone: Generated<boolean>;
      undoneAt: Date | null;
    };

    /** What an email's actions add up to. An email without a row is not remediated. */
    emailRemediations: { emailId: string; workspaceId: string; status: RemediationStatus };
  }
}
