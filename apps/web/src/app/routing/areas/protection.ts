import type { PageLoaders } from './page-loader.ts';

export const protectionPages: PageLoaders = {};
