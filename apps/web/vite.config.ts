import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';

const gateway = { target: 'http://127.0.0.1:8080', changeOrigin: false };

/** In development Vite serves the page, so it stands in for the gateway and fills it. */
const developmentConfig: Plugin = {
  name: 'development-config',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace('"__CONSOLE_CONFIG__"', `{"flags":${process.env.FEATURE_FLAGS || '{}'}}`),
};

export default defineConfig({
  plugins: [react(), developmentConfig, compression({ include: /\.(js|css|svg)$/ })],
  html: { cspNonce: '__CSP_NONCE__' },
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
  server: { host: '127.0.0.1', proxy: { '/trpc': gateway, '/api': gateway } },
});
