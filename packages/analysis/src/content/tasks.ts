import { extractAttachment } from './extract-attachment.ts';
import { previewMessage } from './preview.ts';

/** What the pool can read out of a message on demand. */
export const contentTasks = { attachment: extractAttachment, preview: previewMessage };
