import { makeMessage } from '@mailwarden/testing';
import type { APIRequestContext, Page } from '@playwright/test';
import { sharedSiteUrl } from './support/site.ts';
import { expect, test } from './support/test.ts';

const budgetInBytes = 300_000;
const subject = 'Lunch on Friday';

async function importMessage(request: APIRequestContext, url: string): Promise<void> {
  const buffer = Buffer.from(makeMessage({ subject }));
  const file = { name: 'lunch.eml', mimeType: 'message/rfc822', buffer };
  await request.post(`${url}/api/v1/emails/import`, { multipart: { file } });
  await expect
    .poll(async () => (await request.get(`${url}/api/v1/emails`)).text())
    .toContain(subject);
}

/** Opens the mail log in a language, and returns the address of every script that it fetched. */
async function scriptsOfLog(page: Page, url: string, language: string): Promise<string[]> {
  const scripts = new Set<string>();
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.add(request.url());
  });
  await page.addInitScript(
    (saved) => localStorage.setItem('mailwarden.language', saved),
    JSON.stringify(language),
  );
  // Wait for the network to go idle, since scripts fetched just after the row shows count too.
  await page.goto(`${url}/logs/emails`, { waitUntil: 'networkidle' });
  await expect(page.getByRole('link', { name: subject })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  return [...scripts];
}

/** Chromium would take Brotli, which is smaller, so each script is asked for again. */
async function gzippedSize(request: APIRequestContext, script: string): Promise<number> {
  const response = await request.get(script, { headers: { 'accept-encoding': 'gzip' } });
  await expect(response).toBeOK();
  return Number(response.headers()['content-length']);
}

test('the mail log loads one catalogue and at most 300 kB of gzipped script', async ({
  context,
  page,
  workspace,
}) => {
  const { url } = workspace;
  await importMessage(page.request, url);

  for (const language of ['en', 'fr', 'ja']) {
    const tab = await context.newPage();
    const scripts = await scriptsOfLog(tab, url, language);
    await tab.close();
    const catalogues = scripts.flatMap(
      (script) => /\/(en|fr|ja)-[\w-]+\.js$/.exec(script)?.[1] ?? [],
    );
    expect(catalogues).toEqual([language]);

    const sizes = await Promise.all(scripts.map((script) => gzippedSize(page.request, script)));
    const total = sizes.reduce((sum, size) => sum + size);
    test.info().annotations.push({ type: `gzipped bytes, ${language}`, description: `${total}` });
    expect(total, `gzipped bytes in ${language}`).toBeLessThanOrEqual(budgetInBytes);
  }
});

test('a menu that is fetched on first use works by keyboard and by mouse', async ({ page }) => {
  await page.goto(`${sharedSiteUrl()}/login`);
  const button = page.getByRole('button', { name: 'Language' });
  const menu = page.getByRole('menu');

  await button.press('ArrowDown');
  await expect(menu).toBeFocused();
  await expect(menu).toBeInViewport({ ratio: 1 });
  await expect(button).toHaveAttribute('aria-expanded', 'true');
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
  await expect(menu).toBeHidden();

  await button.click();
  await expect(menu).toBeFocused();
  await button.click();
  await expect(menu).toBeHidden();

  await button.press('Enter');
  await expect(menu).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: '言語' })).toBeFocused();
});

for (const [what, lost] of [
  ['a menu', '**/choice-menu-list-*.js'],
  ['even the toaster', '**/{choice-menu-list,toaster}-*.js'],
] as const) {
  test(`when ${what} cannot be fetched, a toast says so and the page stays`, async ({ page }) => {
    await page.route(lost, (route) => route.abort());
    await page.goto(`${sharedSiteUrl()}/login`);
    const button = page.getByRole('button', { name: 'Language' });
    const text = 'An error has occurred';

    // Watch from within the page, since a toast may come and go between two polls from outside.
    await Promise.all([
      page.waitForFunction((words) => document.body.textContent.includes(words), text),
      button.click(),
    ]);
    await expect(page.getByText(text)).toBeHidden();
    await expect(button).toHaveAttribute('aria-expanded', 'false');
  });
}
