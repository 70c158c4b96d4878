import type { DetectionTables } from './tables/detection.ts';
import type { DeveloperTables } from './tables/developers.ts';
import type { IdentityTables } from './tables/identity.ts';
import type { LinkTables } from './tables/links.ts';
import type { LogTables } from './tables/logs.ts';
import type { MailTables } from './tables/mail.ts';
import type { MailboxTables } from './tables/mailboxes.ts';
import type { ProtectionTables } from './tables/protection.ts';
import type { RemediationTables } from './tables/remediations.ts';
import type { ReportTables } from './tables/reports.ts';
import type { ToolboxTables } from './tables/toolbox.ts';

/** The tables as the latest migration leaves them. Kysely maps the names to snake case. */
export interface Tables
  extends IdentityTables,
    MailTables,
    LinkTables,
    MailboxTables,
    RemediationTables,
    ReportTables,
    LogTables,
    ProtectionTables,
    DetectionTables,
    DeveloperTables,
    ToolboxTables {}
