import { damagedArchive, makeMessage, withFile } from '@mailwarden/testing';
import { importMessages, openLogWith } from './support/mail-log.ts';
import { link, navigate } from './support/shell.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const html = '<p>The slides: <a href="https://slides.example/deck">Open</a></p>';

test('an analyst corrects a verdict, marks a link and manages the indicators', async ({
  page,
  workspace,
}) => {
  const { url } = workspace;
  const dialog = page.getByRole('dialog');
  await openLogWith(page, workspace, [makeMessage({ subject: 'Slides', html })]);
  await link(page, 'Slides').click();

  await test.step('correct the verdict', async () => {
    await page.getByRole('button', { name: 'Correct the verdict' }).click();
    await expect(dialog.getByRole('button', { name: 'Save' })).toBeDisabled();
    await dialog.getByText('Spear phishing').click();
    await dialog.getByRole('combobox', { name: 'Type of fraud' }).click();
    await page.getByRole('option', { name: /payroll/i }).click();
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText(/corrected the verdict on .* “Legit”/)).toBeVisible();
    await expect(page.getByRole('main').getByText(/payroll/i)).toBeVisible();
  });

  await test.step('mark its link, which convicts the next message', async () => {
    await page.getByRole('button', { name: 'Mark as malicious' }).click();
    await dialog.getByText('hxxps://slides[.]example/deck').click();
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Mark', exact: true }).click();
    await expect(dialog).toBeHidden();

    const again = makeMessage({ from: 'b@other.example', subject: 'Again', html });
    await importMessages(page, url, [withFile(again, 'a.zip', 'application/zip', damagedArchive)]);
    await navigate(page, '/logs/emails?q=Again');
    await link(page, 'Again').click();
    await expect(page.getByText('marked as malicious: slides[.]example/deck')).toBeVisible();
    await expect(page.getByText('Not fully scanned', { exact: true })).toBeVisible();
  });

  await test.step('import a list, and remove it again', async () => {
    await navigate(page, '/toolbox/general');
    const panel = page.getByRole('region', { name: 'Indicators' });
    const buffer = Buffer.from('evil.example\ngmail.com\nworse.example');
    await panel
      .locator('input[type=file]')
      .setInputFiles({ name: 'feed.txt', mimeType: 'text/plain', buffer });
    await expect(dialog).toContainText('Added: 2');
    await expect(dialog).toContainText('Line 2 · Honest mail uses this too');
    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(panel.getByRole('row')).toHaveCount(4);
    await expectAccessible(page);

    await panel.getByRole('button', { name: 'Remove evil[.]example' }).click();
    await dialog.getByText('Remove everything that was imported from feed.txt').click();
    await dialog.getByRole('button', { name: 'Remove' }).click();
    await expect(panel.getByRole('row')).toHaveCount(2);
    await expect(panel.getByRole('link', { name: 'Open the email' })).toBeVisible();
  });
});
