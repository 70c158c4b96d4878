import { flagsOff, test } from './support/foreign-test.ts';
import { button, heading, link, sidebar } from './support/shell.ts';
import { expect, expectAccessible } from './support/test.ts';

for (const colorScheme of ['light', 'dark']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('the public pages', async ({ page, signInAs }) => {
      for (const [path, title] of [
        ['/404', 'page not found'],
        ['/authorizing', /^Sign/],
      ]) {
        await page.goto(path);
        await expect(heading(page)).toHaveText(title);
        await expectAccessible(page);
      }
      await signInAs({ faults: { session: 'down' } });
      await page.goto('/login');
      await expect(button(page, 'Try again')).toBeVisible();
      await expect(page.getByText('An error has occurred')).toHaveCount(0);
      await expectAccessible(page);
    });

    test('the shell', async ({ page, signInAs, startGateway }) => {
      const account = await signInAs({ addOns: [], licenseState: 'expired' });
      const url = await startGateway(flagsOff('TIME_OF_CLICK'));
      await page.goto(`${url}/logs/emails`);
      await button(sidebar(page), 'Developers add-on required').click();
      await expect(link(page, 'About this add-on')).toBeVisible();
      await expectAccessible(page);

      account.licenseState = 'suspended';
      await page.goto(`${url}/settings/email-protection`);
      await button(page, 'Toggle the sidebar').press('Enter');
      await expectAccessible(page);

      await page.setViewportSize({ width: 390, height: 844 });
      await expect(sidebar(page)).toBeHidden();
      await button(page, 'Toggle the sidebar').press('Enter');
      await expect(sidebar(page)).toBeVisible();
      await expectAccessible(page);
    });
  });
}
