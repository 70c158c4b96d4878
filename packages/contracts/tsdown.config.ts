import { defineConfig } from 'tsdown';

/**
 * Builds what `npm pack` ships. The workspace imports the sources, so `prepack` points the exports
 * at this build, and `postpack` points them back. All but `dependencies` is bundled in.
 */
export default defineConfig({
  entry: { index: 'src/index.ts', openapi: 'src/openapi/index.ts' },
  platform: 'browser',
  target: 'es2023',
  tsconfig: 'tsconfig.pack.json',
  dts: { eager: true },
  logLevel: 'warn',
  deps: { onlyBundle: false },
});
