import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { type Environment, serve } from './support/command.ts';
import { test as base } from './support/foreign-test.ts';
import { foreignCookie } from './support/foreign-upstream.ts';
import { expect } from './support/test.ts';

/** Stand-ins for the three tools. Each leaves in the page what a test needs to know. */
const scripts: Record<string, string> = {
  '/consent.js': 'window.hasConsentRun = true;',
  '/analytics.js': 'window.analytics = { isAfterConsent: window.hasConsentRun === true };',
  '/widget.js': `
    window.widget = { ...beamer_config };
    window.Beamer = { update: (config) => Object.assign(window.widget, config) };
    document.querySelector(beamer_config.selector).addEventListener('click', () => {
      window.widget.isOpen = true;
    });`,
};

interface Vendor {
  origin: string;
  /** The paths that it was asked for. */
  requests: string[];
}

async function withVendor(use: (vendor: Vendor) => Promise<void>): Promise<void> {
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    response.writeHead(url in scripts ? 200 : 404, { 'content-type': 'text/javascript' });
    response.end(scripts[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await use({ origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests });
  server.close().closeAllConnections();
}

const test = base.extend<{ vendor: Vendor; otherVendor: Vendor }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  vendor: ({}, use) => withVendor(use),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  otherVendor: ({}, use) => withVendor(use),
});

test.beforeEach(({ signInAs }) => signInAs());

const on = { IS_ACTIVE: true };
const BEAMER = { ...on, ID: 'product-1' };
const allFlags = JSON.stringify({ ANALYTICS: { ...on, BEAMER }, CONSENT: on });

const scriptUrls = ({ origin }: Vendor): Environment => ({
  ANNOUNCEMENTS_SCRIPT_URL: `${origin}/widget.js`,
  ANALYTICS_SCRIPT_URL: `${origin}/analytics.js`,
  CONSENT_SCRIPT_URL: `${origin}/consent.js`,
});

/** Opens the mail log, and returns the page's content security policy. */
async function openLog(page: Page, url: string): Promise<string> {
  const response = await page.goto(`${url}/logs/emails`);
  await expect(page.getByRole('searchbox')).toBeVisible();
  return response?.headers()['content-security-policy'] ?? '';
}

const originsIn = (policy: string): string[] => [...new Set(policy.match(/\w+:\/\/[^\s;]+/g))];

test('with the flags off, the browser contacts no other origin and the policy names none', async ({
  page,
  startGateway,
  vendor,
}) => {
  const url = await startGateway({ ...scriptUrls(vendor), THIRD_PARTY_ORIGINS: vendor.origin });
  const contacted = new Set<string>();
  page.on('request', (request) => contacted.add(new URL(request.url()).origin));

  const policy = await openLog(page, url);

  expect(policy).toContain("default-src 'none'");
  expect(originsIn(policy)).toEqual([]);
  expect([...contacted]).toEqual([url]);
  await expect(page.getByRole('button', { name: 'What’s new' })).toBeHidden();
});

test('the widget gets its five settings and follows the colour scheme and language', async ({
  page,
  startGateway,
  vendor,
  otherVendor,
}) => {
  const url = await startGateway({
    ...scriptUrls(otherVendor),
    ANNOUNCEMENTS_SCRIPT_URL: `${vendor.origin}/widget.js`,
    FEATURE_FLAGS: JSON.stringify({ ANALYTICS: { BEAMER } }),
  });
  const widget = (): Promise<unknown> => page.evaluate('window.widget');

  expect(originsIn(await openLog(page, url))).toEqual([vendor.origin]);
  await expect.poll(widget).toEqual({
    product_id: 'product-1',
    selector: '.announcements',
    theme: 'light',
    language: 'en',
    filter_by_url: true,
  });

  await page.getByRole('banner').getByRole('button', { name: 'Switch to dark mode' }).click();
  await expect.poll(widget).toMatchObject({ theme: 'dark', language: 'en' });
  await page.getByRole('button', { name: 'Language' }).click();
  await page.getByRole('menuitemradio', { name: 'Français' }).click();
  await page.getByRole('button', { name: 'Nouveautés' }).click();
  await expect.poll(widget).toMatchObject({ theme: 'dark', language: 'fr', isOpen: true });

  expect(vendor.requests).toEqual(['/widget.js']);
  expect(otherVendor.requests).toEqual([]);
});

test('analytics waits for the consent tool, and may reach the further origins', async ({
  page,
  startGateway,
  vendor,
  otherVendor,
}) => {
  const url = await startGateway({
    ...scriptUrls(vendor),
    THIRD_PARTY_ORIGINS: otherVendor.origin,
    FEATURE_FLAGS: JSON.stringify({ ANALYTICS: on, CONSENT: on }),
  });
  await page.route('**/consent.js', async (route) => {
    await expect(page.getByRole('searchbox')).toBeVisible();
    await route.continue();
  });

  expect(originsIn(await openLog(page, url))).toEqual([vendor.origin, otherVendor.origin]);
  await expect.poll(() => page.evaluate('window.analytics')).toEqual({ isAfterConsent: true });
  expect(vendor.requests).toEqual(['/consent.js', '/analytics.js']);

  await page.evaluate((origin) => navigator.sendBeacon(`${origin}/collect`), otherVendor.origin);
  await expect.poll(() => otherVendor.requests).toEqual(['/collect']);
});

test('scripts that fail to load leave the console working, and nothing is tracked', async ({
  page,
  startGateway,
  vendor,
}) => {
  const url = await startGateway({
    ...scriptUrls(vendor),
    ANNOUNCEMENTS_SCRIPT_URL: `${vendor.origin}/gone.js`,
    CONSENT_SCRIPT_URL: `${vendor.origin}/moved.js`,
    FEATURE_FLAGS: allFlags,
  });

  await openLog(page, url);
  await expect(page.getByRole('button', { name: 'What’s new' })).toBeHidden();
  await page.getByRole('banner').getByRole('button', { name: 'Switch to dark mode' }).click();

  await expect(page.locator('body')).toContainClass('dark');
  await expect.poll(() => vendor.requests.toSorted()).toEqual(['/gone.js', '/moved.js']);
});

test('a flag without its URL starts nothing, and the log names the variable', async ({
  page,
  upstream,
}) => {
  const environment = { API_URL: upstream.url, SESSION_COOKIE: foreignCookie };
  const { url, output, stop } = await serve(['gateway'], {
    ...environment,
    FEATURE_FLAGS: allFlags,
  });
  try {
    expect(originsIn(await openLog(page, url))).toEqual([]);
    await expect(page.getByRole('button', { name: 'What’s new' })).toBeHidden();
    for (const tool of ['ANNOUNCEMENTS', 'ANALYTICS', 'CONSENT']) {
      await expect
        .poll(() => output.stdout + output.stderr)
        .toContain(`${tool}_SCRIPT_URL is not set`);
    }
  } finally {
    await stop('SIGKILL');
  }
});
