import { reasons } from '../reasons.ts';

export const texts = { reasons, errors: {}, auditActions: {} };
