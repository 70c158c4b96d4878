export * from './indicators.ts';
export * from './scan-gaps.ts';
