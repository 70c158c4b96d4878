import { flagsOff, test } from './support/foreign-test.ts';
import { button, heading } from './support/shell.ts';
import { expect } from './support/test.ts';

const banner = (page) => page.getByRole('status').filter({ hasText: 'Your licence' });

async function expectNoBanner(page, url) {
  await page.goto(url);
  await expect(heading(page)).toHaveText('Dashboard');
  await expect(banner(page)).toHaveCount(0);
}

test('each lapsed state has its message, until it is closed', async ({ page, signInAs }) => {
  const account = await signInAs({ licenseState: undefined });
  await expectNoBanner(page, '/');
  for (const [state, message] of [
    ['expired', 'Your licence has expired.'],
    ['suspended', 'Your licence is suspended.'],
  ]) {
    account.licenseState = state;
    await page.reload();
    await expect(banner(page)).toContainText(message);
    await button(banner(page), 'Close').click();
    await expect(banner(page)).toBeHidden();
    await expectNoBanner(page, '/');
  }
});

test('there is none without the partner flag', async ({ page, signInAs, startGateway }) => {
  await signInAs({ licenseState: 'expired' });
  await expectNoBanner(page, await startGateway(flagsOff('PARTNER')));
});
