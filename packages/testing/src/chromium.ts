import { execSync } from 'node:child_process';
import { findOnPath, installWithApt } from './programs.ts';

/** The headless shell comes first: it runs the same pages for half the processor time. */
const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The path of a browser, installed if need be. Undefined stands for Playwright's own. */
export function provideChromium(): string | undefined {
  const found = process.env.CHROMIUM_PATH || findOnPath(...names);
  if (found) return found;
  if (installWithApt('chromium-headless-shell', 'fonts-noto-cjk')) return findOnPath(...names);
  execSync('npx playwright install chromium', { stdio: 'inherit' });
  return undefined;
}
