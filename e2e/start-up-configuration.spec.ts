import { run } from './support/command.ts';
import { test } from './support/foreign-test.ts';
import { startInnerGateway } from './support/inner-gateway.ts';
import { heading } from './support/shell.ts';
import { sharedSiteUrl } from './support/site.ts';
import { expect, expectAccessible } from './support/test.ts';

for (const [command, name, value] of [
  ['gateway', 'FEATURE_FLAGS', '{"DASHBOARD":'],
  ['start', 'ANALYTICS_SCRIPT_URL', 'https://stats.example;sandbox/a.js'],
] as const) {
  test(`${name}=${value} stops "${command}" with one line that names it`, async ({
    upstream,
  }, testInfo) => {
    const data = command === 'start' ? ['--data', testInfo.outputPath('data')] : [];
    const outcome = await run([command, '--port', '0', ...data], {
      API_URL: upstream.url,
      [name]: value,
    });

    expect(outcome).toMatchObject({ code: 1, stdout: '' });
    expect(outcome.stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(name)]);
  });
}

test('so does every other invalid setting', async ({ upstream }) => {
  for (const [name, value] of [
    ['FEATURE_FLAGS', '{"DASHBORD":{"IS_ACTIVE":false}}'],
    ['FEATURE_FLAGS', '{"DASHBOARD":{"IS_ACTIVE":"false"}}'],
    ['FEATURE_FLAGS', '[]'],
    ['API_URL', 'service:8081'],
    ['DOCUMENTATION_URL', 'javascript:print()'],
  ] as const) {
    await expect(startInnerGateway({ API_URL: upstream.url, [name]: value })).rejects.toThrow(name);
  }
});

test('a page with an invalid configuration asks to be refreshed', async ({ page }) => {
  const url = sharedSiteUrl();
  const damages = [
    ['{"flags":', '{flags:'],
    ['"IS_ACTIVE":true', '"IS_ACTIVE":"yes"'],
  ] as const;

  for (const [intact, damaged] of damages) {
    await page.route(
      `${url}/login`,
      async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: (await response.text()).replace(intact, damaged) });
      },
      { times: 1 },
    );
    await page.goto(`${url}/login`);
    await expect(page.getByRole('alert')).toContainText('Please refresh the page.');
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Refresh' }).click();
    await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
    await expect(page).toHaveTitle('Sign in · Mailwarden');
  }
});

test('by default the documentation is the lexicon, and no social link is drawn', async ({
  page,
  signInAs,
}) => {
  await signInAs();
  await page.goto('/dashboard');

  await expect(page.getByRole('link', { name: 'Documentation' })).toHaveAttribute(
    'href',
    '/lexicon',
  );
  await expect(page.getByRole('contentinfo')).toContainText('Mailwarden');
  await expect(page.getByRole('contentinfo').getByRole('link')).toHaveCount(0);
});

test('the documentation link follows the language, and a social link is drawn when set', async ({
  page,
  signInAs,
  startGateway,
}) => {
  const url = await startGateway({
    DOCUMENTATION_URL: 'https://{language}.docs.example/{language}/start',
    LINKEDIN_URL: 'https://social.example/mailwarden',
  });
  await signInAs({ preferredLanguage: 'en' });
  await page.goto(url);

  const social = page.getByRole('contentinfo').getByRole('link');
  await expect(social).toHaveText(['LinkedIn']);
  await expect(social).toHaveAttribute('href', 'https://social.example/mailwarden');
  await expect(page.getByRole('link', { name: 'Documentation' })).toHaveAttribute(
    'href',
    'https://en.docs.example/en/start',
  );

  await page.getByRole('button', { name: 'Language' }).click();
  await page.getByRole('menuitemradio', { name: '日本語' }).click();
  await expect(page.getByRole('link', { name: 'ドキュメント' })).toHaveAttribute(
    'href',
    'https://ja.docs.example/ja/start',
  );
  await page.reload();
  await expect(heading(page)).toHaveText('ダッシュボード');
});

test('the page has its colour scheme before the bundle runs', async ({ page }) => {
  const url = sharedSiteUrl();
  const canvas = { light: 'rgb(246, 247, 249)', dark: 'rgb(13, 16, 21)' };
  const cases = [
    { system: 'dark', saved: null, expected: 'dark' },
    { system: 'light', saved: null, expected: 'light' },
    { system: 'dark', saved: 'light', expected: 'light' },
    { system: 'light', saved: 'dark', expected: 'dark' },
    { system: 'dark', saved: 'sepia', expected: 'dark' },
  ] as const;
  await page.route('**/*.js', (route) => route.abort());
  await page.goto(`${url}/login`);

  for (const { system, saved, expected } of cases) {
    await page.emulateMedia({ colorScheme: system });
    if (saved) {
      await page.evaluate(
        (json) => localStorage.setItem('mailwarden.colourScheme', json),
        JSON.stringify(saved),
      );
    }
    await page.reload();
    await expect(page.locator('body')).toHaveClass(expected);
    await expect(page.locator('html')).toHaveCSS('background-color', canvas[expected]);
  }
});
