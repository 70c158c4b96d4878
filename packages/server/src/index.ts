export * from './admission.ts';
export * from './escape-html.ts';
export * from './http-server.ts';
export * from './listen.ts';
export * from './logger.ts';
export * from './metrics.ts';
export * from './operator-error.ts';
export * from './settings.ts';
