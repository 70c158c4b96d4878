import { expect, signIn, test } from './support/test.ts';

test.use({ isEmbedded: true });

test('the first account lands in a marked sample workspace, and can go to its own', async ({
  page,
  site,
}) => {
  test.slow();
  const { url } = await site.start('--demo');
  await signIn(page, url);
  await page.goto(`${url}/logs/emails`);
  await expect(page.getByText('This is a sample workspace.')).toBeVisible();
  await expect(page.locator('tbody').getByRole('link').first()).toBeVisible();

  const count = async (params) =>
    (await (await page.request.get(`${url}/api/v1/emails`, { params })).json()).total;
  await expect.poll(() => count({ period: '90d' }), { timeout: 400_000 }).toBeGreaterThan(2700);
  for (const query of [
    '請求書',
    'facture',
    'invoice',
    'verdict:phishing',
    'verdict:spearPhishing',
  ]) {
    expect(await count({ query, period: '90d' }), query).toBeGreaterThan(0);
  }

  await page.getByRole('button', { name: 'Go to your own workspace' }).click();
  await expect(page.getByRole('heading', { name: 'No mail yet' })).toBeVisible();
  await expect(page.getByText('This is a sample workspace.')).toBeHidden();
});
