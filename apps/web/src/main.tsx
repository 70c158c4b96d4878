import './app/zod-without-eval.ts';
import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { createRouter } from './app/router.tsx';
import { startAnalytics } from './app/third-party/analytics.ts';
import { startRecovery } from './shared/api/recovery.ts';
import { isConfigValid } from './shared/config.ts';
import { startI18n } from './shared/i18n/language.ts';

// First the texts: the router starts loading the session at once, and may have to report a failure.
await startI18n();
const router = isConfigValid ? createRouter() : null;
void startAnalytics();
startRecovery();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App router={router} />
    </StrictMode>,
  );
}
