import type { texts as english } from '../../en/protection/index.ts';
import type { Translation } from '../../translation.ts';

export const texts: Translation<typeof english> = { errors: {}, auditActions: {} };
