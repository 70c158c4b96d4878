import './app/zod-without-eval.ts';
import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { startAnalytics } from './app/third-party/analytics.ts';
import { startI18n } from './shared/i18n/language.ts';

await startI18n();
void startAnalytics();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
