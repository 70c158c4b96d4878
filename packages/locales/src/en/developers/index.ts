import { apiReference } from './api-reference.ts';
import { apiSummaries } from './api-summaries.ts';
import { auditActions } from './audit-actions.ts';
import { credentials } from './credentials.ts';
import { errors } from './errors.ts';
import { faq } from './faq.ts';
import { getStarted } from './get-started.ts';

export const texts = {
  apiReference,
  apiSummaries,
  auditActions,
  credentials,
  errors,
  faq,
  getStarted,
};
