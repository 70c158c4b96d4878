export { createFollowLink, type FollowLink } from './clicks/follow.ts';
export { sweepClicks } from './clicks/store.ts';
export { composeLinks } from './compose.ts';
export { sweepLinkReports } from './link-report-store.ts';
export { createLinkEditor } from './rewriting/edits.ts';
export { readOwnLinks } from './rewriting/own-links.ts';
export { planRewriting } from './rewriting/plan.ts';
export { insertLinkKey, listLinkKeys } from './rewriting/store.ts';
export type * from './tables.ts';
