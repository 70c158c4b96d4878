export * from './languages.ts';
export * from './mail-problems.ts';
export * from './periods.ts';
export * from './reasons.ts';
export * from './verdicts.ts';
