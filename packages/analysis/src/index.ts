export { analyseMessage } from './analyse-message.ts';
export * from './content/index.ts';
export { contentHash } from './content-hash.ts';
export * from './documents/index.ts';
export { splitMailFile } from './files/split-mail-file.ts';
export { type LinkWrapper, type UnwrappedLink, unwrapLink } from './links/unwrap-link.ts';
export { MailError } from './mail-error.ts';
export { type AnalysisPool, createAnalysisPool } from './pool/analysis-pool.ts';
export type * from './types.ts';
