import { sharedSiteUrl } from './support/site.ts';
import { expect, expectAccessibleInBothSchemes, test } from './support/test.ts';

test('a visitor reads and searches the lexicon, in each language', async ({ page }) => {
  const url = sharedSiteUrl();
  const terms = page.getByRole('term');
  const search = page.getByRole('searchbox');
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
  });
  const hasLoaded = async (text) => (await Promise.all(scripts)).join().includes(text);

  async function chooseLanguage(menu, name) {
    await page.getByRole('button', { name: menu, exact: true }).click();
    await page.getByRole('menuitemradio', { name }).click();
  }

  await test.step('its texts load with it alone, in one language', async () => {
    await page.goto(`${url}/login`);
    await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
    expect(await hasLoaded('Cluster ID')).toBe(false);
    await page.goto(`${url}/lexicon#t2i`);
    await expect(terms.filter({ hasText: 'Cluster ID' })).toBeVisible();
    expect(await hasLoaded('Cluster ID')).toBe(true);
    expect(await hasLoaded('クラスター ID')).toBe(false);
  });

  await test.step('anchors are unique, and scroll into view', async () => {
    await expect(terms.filter({ hasText: 'Threat intelligence' })).toBeInViewport();
    await page.getByRole('link', { name: 'Spam levels' }).click();
    await expect(page.getByRole('heading', { name: 'Spam levels' })).toBeInViewport();
    await page.goto(`${url}/lexicon#rbi`);
    const rbi = page.getByRole('link', { name: 'Remote browser isolation' });
    await expect(rbi).toBeInViewport();
    await expect(rbi).toHaveAttribute('aria-current', 'location');
    const ids = await page.locator('section [id]').evaluateAll((all) => all.map(({ id }) => id));
    expect(ids).toEqual([...new Set(ids)]);
  });

  await test.step('search ignores case and width, and offers a way back', async () => {
    await page.keyboard.press('/');
    await expect(search).toBeFocused();
    await search.fill('ＧＭＡＩＬ');
    await expect(terms).toHaveText(['Personal', 'Social', 'Promotions', 'Updates', 'Forums']);
    await expect(page.getByRole('status')).toHaveText('Terms found: 5');
    await search.fill('no such thing at all');
    await expect(page.getByRole('heading', { name: 'No term matches' })).toBeVisible();
    await page.getByRole('button', { name: 'Clear the search' }).click();
    await expect(terms.first()).toHaveText('Legit');
  });

  await test.step('it is accessible in both schemes', async () => {
    await expectAccessibleInBothSchemes(page);
  });

  await test.step('French ignores accents, and Japanese half-width kana', async () => {
    await chooseLanguage('Language', 'Français');
    await search.fill('delai DEPASSE');
    await expect(terms).toHaveText(['Délai dépassé']);
    await chooseLanguage('Langue', '日本語');
    await search.fill('ｷﾞﾌﾄｶｰﾄﾞ');
    await expect(terms).toHaveText(['ギフトカード詐欺']);
  });
});
