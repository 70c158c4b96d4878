import { flagsOff, test } from './support/foreign-test.ts';
import { button, heading, link, navigate, sidebar } from './support/shell.ts';
import { expect, expectAccessibleInBothSchemes } from './support/test.ts';

test('the public pages', async ({ page, signInAs }) => {
  await page.goto('/404');
  await expect(heading(page)).toHaveText('page not found');
  await expectAccessibleInBothSchemes(page);
  await navigate(page, '/authorizing');
  await expect(heading(page)).toHaveText(/^Sign/);
  await expectAccessibleInBothSchemes(page);

  await signInAs({ faults: { session: 'down' } });
  await page.goto('/login');
  await expect(button(page, 'Try again')).toBeVisible();
  await expect(page.getByText('An error has occurred')).toHaveCount(0);
  await expectAccessibleInBothSchemes(page);
});

test('the shell', async ({ page, signInAs, startGateway }) => {
  const account = await signInAs({ addOns: [], licenseState: 'expired' });
  const url = await startGateway(flagsOff('TIME_OF_CLICK'));
  await page.goto(`${url}/logs/emails`);
  await button(sidebar(page), 'Developers add-on required').click();
  await expect(link(page, 'About this add-on')).toBeVisible();
  await expectAccessibleInBothSchemes(page);

  account.licenseState = 'suspended';
  await page.goto(`${url}/settings/email-protection`);
  await button(page, 'Toggle the sidebar').press('Enter');
  await expectAccessibleInBothSchemes(page);

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(sidebar(page)).toBeHidden();
  await button(page, 'Toggle the sidebar').press('Enter');
  await expect(sidebar(page)).toBeVisible();
  await expectAccessibleInBothSchemes(page);
});
