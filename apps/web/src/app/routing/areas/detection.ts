import type { PageLoaders } from './page-loader.ts';

/** Verdicts and indicators are shown on the pages of other areas. */
export const detectionPages: PageLoaders = {};
