import { auditActions } from './audit-actions.ts';
import { clickPages } from './click-pages.ts';
import { errors } from './errors.ts';
import { remoteIsolation } from './remote-isolation.ts';
import { timeOfClick } from './time-of-click.ts';

export const texts = { auditActions, clickPages, errors, remoteIsolation, timeOfClick };
