import type { Forwarded } from '@mailwarden/analysis';
import type { RemediationCause, RemediationHold, ResultReason } from '@mailwarden/contracts';
import type {
  ClusterState,
  RemediationAction,
  RemediationOrigin,
  RemediationState,
  RemediationStatus,
  ReporterKind,
  Verdict,
} from '@mailwarden/validation';
import type { Generated, GeneratedAlways } from 'kysely';
import type { Placement } from '../../../connectors/connector.ts';
import type { NullableJson } from './json.ts';
import type { Position } from './logs.ts';

export type StepStatus = 'proposed' | 'pending' | 'done' | 'skipped' | 'failed' | 'timeout';

/** Kept by triggers on the steps. */
type StepCounts = Record<StepStatus | 'read' | 'undone', GeneratedAlways<number>>;

export interface RemediationTables {
  remediations: StepCounts & {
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
  /** What one remediation does to one email. The steps of an email are taken in the order of their ids. */
  remediationSteps: {
    id: Generated<string>;
    workspaceId: string;
    remediationId: string;
    mailboxId: string | null;
    emailId: string;
    contentHash: string;
    status: StepStatus;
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
  /** What an email's steps add up to. An email without a row is not remediated. */
  emailRemediations: { emailId: string; workspaceId: string; status: RemediationStatus };
  /** A cluster of reports. */
  reportedEmails: {
    id: Generated<string>;
    workspaceId: string;
    position: Position;
    reportedAt: Date;
    emailId: string | null;
    subject: string;
    fromAddress: string;
    foldedSubject: string;
    foldedFrom: string;
    status: Generated<ClusterState>;
    remediationId: string | null;
  };
  emailReports: {
    id: Generated<string>;
    workspaceId: string;
    clusterId: string;
    emailId: string | null;
    /** What the report told of its message, as long as no logged email matches. */
    unmatched: NullableJson<Forwarded>;
    reporter: string;
    reportedBy: ReporterKind;
    filedAt: Generated<Date>;
    reportedAt: Date;
  };
  /** Changes of knowledge that delivered mail has yet to be held against: one of the two. */
  rejudgements: {
    id: Generated<string>;
    workspaceId: string;
    indicators: string[] | null;
    emailId: string | null;
    createdAt: Generated<Date>;
  };
}
