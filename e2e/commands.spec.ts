import { createWorkspace, expect, expectAccessible, signIn, test } from './support/test.ts';

const palette = (page) => page.getByRole('dialog', { name: 'Command palette' });
const input = (page) => page.getByRole('dialog').getByRole('combobox');

async function openLog(page, url) {
  await page.goto(`${url}/logs/emails`);
  await expect(page.getByRole('heading', { level: 1, name: 'Email logs' })).toBeVisible();
}

async function run(page, typed) {
  await page.keyboard.press('Control+k');
  await input(page).fill(typed);
  await input(page).press('Enter');
}

test('the palette and the shortcuts, by keyboard', async ({ page, workspace }) => {
  await openLog(page, workspace.url);

  await test.step('the footer opens it, and Escape gives the focus back', async () => {
    const trigger = page.getByRole('button', { name: 'Commands' });
    await trigger.click();
    await expect(input(page)).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(palette(page)).toBeHidden();
    await expect(trigger).toBeFocused();
  });

  await test.step('nothing fires while an input method is composing', async () => {
    for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
      await page.locator('body').dispatchEvent('keydown', { key: '?', ...composing });
      await page
        .locator('body')
        .dispatchEvent('keydown', { key: 'k', ctrlKey: true, ...composing });
      await expect(page.getByRole('dialog')).toBeHidden();
      await page.keyboard.press('Meta+k');
      await input(page).dispatchEvent('keydown', { key: 'Enter', ...composing });
      await input(page).dispatchEvent('keydown', { key: 'Escape', ...composing });
      await input(page).fill('still open');
      await page.keyboard.press('Meta+k');
      await expect(palette(page)).toBeHidden();
    }
    await expect(page).toHaveURL(/\/logs\/emails/);
  });

  await test.step('it finds pages whatever the case and width', async () => {
    await page.keyboard.press('Control+k');
    await input(page).press('ArrowUp');
    await expect(page.getByRole('option', { name: 'Log out' })).toBeInViewport();
    await input(page).fill('ＡＮＴＩ phish');
    await expect(page.getByRole('option')).toHaveText([/Anti-phishing/, /Anti-spear/, /^Search/]);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/\/antispearphishing$/);
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  });

  await test.step('it searches the mail log for anything else', async () => {
    await run(page, 'from:a&b');
    await expect(page.getByRole('searchbox')).toHaveValue('from:a&b');
  });

  await test.step('? lists the shortcuts, unless it is typed in a field', async () => {
    await page.getByRole('searchbox').press('?');
    await expect(page.getByRole('searchbox')).toHaveValue(/\?/);
    await page.keyboard.press('Escape');
    await page.keyboard.press('?');
    const keys = page.getByRole('dialog', { name: 'Keyboard shortcuts' }).getByRole('definition');
    await expect(keys).toHaveText([/K$/, '/', 'j', 'k', 'Enter', 'x', 'Esc', '?']);
    await page.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('a dialog that cannot be fetched leaves the page standing', async () => {
    await page.route('**/import-dialog-*.js', (route) => route.abort());
    // Watch from within the page, since a toast may come and go between two polls from outside.
    await Promise.all([
      page.waitForFunction(() => document.body.textContent.includes('An error has occurred')),
      page.getByRole('button', { name: 'Import mail' }).first().click(),
    ]);
    await expect(page.getByRole('searchbox')).toBeVisible();
  });

  await test.step('it switches the scheme and the language, and logs out', async () => {
    await run(page, 'dark');
    await expect(page.locator('body')).toContainClass('dark');
    await run(page, 'shortcuts');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
    await expectAccessible(page);
    await run(page, 'francais');
    await expect(page.getByRole('heading', { name: 'Journal des e-mails' })).toBeVisible();
    await run(page, 'deconnecter');
    await expect(page).toHaveURL(/\/login$/);
  });
});

test('the palette offers only what the user may open, and switches workspace', async ({
  page,
  site,
}) => {
  await page.route('**/trpc/*session.get*', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/"role":"[^"]+"/, '"role":"help_desk"');
    await route.fulfill({ response, body });
  });
  const { url } = await site.start();
  await signIn(page, url);
  await createWorkspace(page, url);
  await openLog(page, url);
  const switcher = page.getByRole('button', { name: /^Workspace:/ });
  const before = await switcher.getAttribute('aria-label');

  await page.keyboard.press('Control+k');
  await expect(page.getByRole('option', { name: 'Email logs' })).toBeVisible();
  await expect(page.getByRole('option', { name: /Settings|Developers/ })).toHaveCount(0);
  await page.getByRole('option', { name: /Workspaces$/ }).click();
  await expect(switcher).not.toHaveAttribute('aria-label', before);
});
