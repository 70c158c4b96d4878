import { mailboxes } from './mailboxes.ts';

export const texts = { mailboxes };
