export { composeReporting } from './compose.ts';
export type * from './tables.ts';
