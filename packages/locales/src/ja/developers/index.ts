import type { texts as english } from '../../en/developers/index.ts';
import type { Translation } from '../../translation.ts';
import { apiReference } from './api-reference.ts';
import { apiSummaries } from './api-summaries.ts';
import { auditActions } from './audit-actions.ts';
import { credentials } from './credentials.ts';
import { errors } from './errors.ts';
import { faq } from './faq.ts';
import { getStarted } from './get-started.ts';

export const texts: Translation<typeof english> = {
  apiReference,
  apiSummaries,
  auditActions,
  credentials,
  errors,
  faq,
  getStarted,
};
