export { createFollowLink, type FollowLink } from './clicks/follow.ts';
export { clickLog } from './clicks/log-store.ts';
export { composeLinks } from './compose.ts';
export { decodeLink } from './decode-link.ts';
export { linkReportLog } from './isolation/log-store.ts';
export { readOwnLinks } from './rewriting/own-links.ts';
export { planRewriting } from './rewriting/plan.ts';
export { insertLinkKey, listLinkKeys, readUrlSettings } from './rewriting/store.ts';
export type * from './tables.ts';
