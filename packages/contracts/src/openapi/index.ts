export * from './gateway-document.ts';
export type * from './types.ts';
export * from './upstream-document.ts';
