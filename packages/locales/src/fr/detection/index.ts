import type { texts as english } from '../../en/detection/index.ts';
import type { Translation } from '../../translation.ts';
import { reasons } from '../reasons.ts';

export const texts: Translation<typeof english> = { reasons, errors: {}, auditActions: {} };
