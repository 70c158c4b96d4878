export { analyseMessage } from './analyse-message.ts';
export { contentHash } from './content-hash.ts';
export { splitMailFile } from './files/split-mail-file.ts';
export { MailError } from './mail-error.ts';
export { createAnalysisPool } from './pool/analysis-pool.ts';
export type * from './types.ts';
