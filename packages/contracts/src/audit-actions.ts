import { detectionActions } from './areas/detection.ts';
import { developerActions } from './areas/developers.ts';
import { identityActions } from './areas/identity.ts';
import { linkActions } from './areas/links.ts';
import { protectionActions } from './areas/protection.ts';
import { reportActions } from './areas/reports.ts';
import { responseActions } from './areas/response.ts';
import { toolboxActions } from './areas/toolbox.ts';

/** Everything that the audit trail records: the feature, and what happened in it. */
export const auditActions = [
  'emails.imported',
  'emails.previewed',
  'emails.downloaded',
  'emails.attachmentDownloaded',
  'emails.exported',
  'events.exported',
  ...identityActions,
  ...protectionActions,
  ...detectionActions,
  ...toolboxActions,
  ...responseActions,
  ...linkActions,
  ...reportActions,
  ...developerActions,
] as const;
export type AuditAction = (typeof auditActions)[number];
