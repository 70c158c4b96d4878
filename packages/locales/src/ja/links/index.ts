import type { texts as english } from '../../en/links/index.ts';
import type { Translation } from '../../translation.ts';
import { auditActions } from './audit-actions.ts';
import { clickPages } from './click-pages.ts';
import { errors } from './errors.ts';
import { remoteIsolation } from './remote-isolation.ts';
import { timeOfClick } from './time-of-click.ts';
import { urlProtection } from './url-protection.ts';

export const texts: Translation<typeof english> = {
  auditActions,
  clickPages,
  errors,
  remoteIsolation,
  timeOfClick,
  urlProtection,
};
