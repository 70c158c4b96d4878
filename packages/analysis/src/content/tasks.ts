import { extractAttachment } from './extract-attachment.ts';

/** What the pool can read out of a message on demand. */
export const contentTasks = { attachment: extractAttachment };
