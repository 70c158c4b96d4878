export * from './chromium.ts';
export * from './clamd.ts';
export * from './corpus.ts';
export * from './mail.ts';
export * from './ports.ts';
export * from './postgres.ts';
export * from './real-server.ts';
export * from './rspamd.ts';
