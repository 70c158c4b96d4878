import { test } from './support/foreign-test.ts';
import { button, heading, readStorage } from './support/shell.ts';
import { expect } from './support/test.ts';

test('the colour scheme is the saved choice, else the system’s, in every tab', async ({
  page,
  context,
  signInAs,
}) => {
  await signInAs();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/dashboard');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'hornet');
  await expect(page.locator('body')).toHaveClass('dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('body')).toHaveClass('light');

  const other = await context.newPage();
  await other.goto('/dashboard');
  for (const [place, scheme] of [
    ['banner', 'dark'],
    ['contentinfo', 'light'],
    ['banner', 'dark'],
  ]) {
    await button(page.getByRole(place), `Switch to ${scheme} mode`).click();
    for (const tab of [page, other]) await expect(tab.locator('body')).toHaveClass(scheme);
    expect(await readStorage(page, 'localStorage')).toMatchObject({ colourScheme: scheme });
  }
});

const dashboard = { en: 'Dashboard', fr: 'Tableau de bord', ja: 'ダッシュボード' };

for (const { saved, session, browser, shown } of [
  { saved: 'ja', session: 'fr', browser: 'en-US', shown: 'ja' },
  { saved: null, session: 'fr', browser: 'ja-JP', shown: 'fr' },
  { saved: 'de', session: 'de', browser: 'ja-JP', shown: 'ja' },
  { saved: null, session: '', browser: 'fr-CA', shown: 'fr' },
  { saved: null, session: '', browser: 'de-DE', shown: 'en' },
]) {
  test.describe(() => {
    test.use({ locale: browser });
    test(`saved ${saved}, session "${session}" and browser ${browser} give ${shown}`, async ({
      page,
      signInAs,
    }) => {
      await signInAs({ preferredLanguage: session });
      await page.addInitScript(
        (text) => localStorage.setItem('mailwarden.language', text),
        JSON.stringify(saved),
      );
      await page.goto('/dashboard');
      await expect(heading(page)).toHaveText(dashboard[shown]);
      await expect(page.locator('html')).toHaveAttribute('lang', shown);
    });
  });
}

test('the console works in a browser that refuses storage', async ({ page, signInAs }) => {
  await signInAs();
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Refused', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/dashboard');
  await button(page.getByRole('banner'), 'Switch to dark mode').click();
  await expect(page.locator('body')).toHaveClass('dark');
});
