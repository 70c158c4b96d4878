import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { requireRecipes } from './build/require-recipes.ts';
import { zodWithoutJsonSchema } from './build/zod-without-json-schema.ts';

const gateway = { target: 'http://127.0.0.1:8080', changeOrigin: false };

/** In development Vite serves the page, so it stands in for the gateway and fills it. */
const developmentConfig: Plugin = {
  name: 'development-config',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace('"__CONSOLE_CONFIG__"', `{"flags":${process.env.FEATURE_FLAGS || '{}'}}`),
};

export default defineConfig({
  plugins: [
    react(),
    developmentConfig,
    requireRecipes,
    zodWithoutJsonSchema,
    compression({ include: /\.(js|css|svg)$/ }),
  ],
  html: { cspNonce: '__CSP_NONCE__' },
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // Chakra passes all its recipes to this function for a default theme that hornet replaces.
      treeshake: { manualPureFunctions: ['defineConfig'] },
      // What every page needs compresses better as one file than as dozens of shared fragments.
      output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } },
    },
  },
  server: { host: '127.0.0.1', proxy: { '/trpc': gateway, '/api': gateway } },
});
