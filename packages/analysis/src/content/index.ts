export type { ExtractedAttachment } from './extract-attachment.ts';
