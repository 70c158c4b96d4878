import { makeMessage } from '@mailwarden/testing';
import { connect, folderOf, waitForTotal } from '../support/dovecot-test.ts';
import { test } from '../support/journey-test.ts';
import { rows, search } from '../support/mail-log.ts';
import { changeSettings } from '../support/settings.ts';
import { button, link, sidebar } from '../support/shell.ts';
import { expect, expectAccessible } from '../support/test.ts';

// Five and a half hours ahead of UTC, all year.
test.use({ timezoneId: 'Asia/Kolkata' });

const [ana, bo] = ['ana@company.example', 'bo@company.example'];
const supplier = 'billing@supplier.example';
const dayMs = 86_400_000;
const localDay = (daysAhead: number): string =>
  new Date(Date.now() + daysAhead * dayMs).toLocaleDateString('sv', { timeZone: 'Asia/Kolkata' });

/** A wholesaler's invoice that reads like spam. A forgery differs only in what the receiving server found. */
function invoice(number: number, result: 'pass' | 'fail' = 'pass'): string {
  const checks = `spf=${result} smtp.mailfrom=${supplier}; dmarc=${result} header.from=supplier.example`;
  return makeMessage({
    from: supplier,
    to: ana,
    subject: `Invoice ${number}`,
    headers: [`Authentication-Results: mx.company.example; ${checks}`],
    html: '<p>Pharmacy order: Viagra, and goods with no prescription. 100% free delivery, click here.</p>',
  });
}

test('the help desk restores a missing invoice; its sender is allowed for 30 days, a forgery is not', async ({
  page,
  workspace: { url },
  dovecot,
  colleague,
}) => {
  const helper = await colleague('help_desk');
  const dialog = helper.getByRole('dialog');
  const day = localDay(-2);
  const at = (time: string) => ({ arrivedAt: new Date(`${day}T${time}+05:30`), folder: 'Junk' });
  const folderOfInvoice = (number: number) => folderOf(dovecot, ana, `Invoice ${number}`);

  await test.step('the supplier’s invoices end in the spam folder', async () => {
    dovecot.mailbox(ana).deliver(invoice(41), at('09:20'));
    // Between nine and ten by UTC, but not by the help desk's clock.
    dovecot.mailbox(ana).deliver(invoice(42), at('14:50'));
    dovecot.mailbox(bo).deliver(makeMessage({ to: bo }), at('09:25'));
    await connect(page, url, dovecot, [ana, bo]);
    await changeSettings(page, url, 'general', { mode: 'protection' });
    dovecot.mailbox(ana).deliver(invoice(43));
    await expect.poll(() => folderOfInvoice(43)).toBe('Junk');
    await waitForTotal(page, `${url}/api/v1/emails`, 4);
  });

  await test.step('the help desk finds one by its recipient and local time', async () => {
    await helper.goto('/logs/emails');
    await search(helper, `to:${ana}`);
    await expect(rows(helper)).toHaveCount(3);
    await helper.getByRole('combobox', { name: 'Period' }).click();
    await expect(helper.getByRole('option', { name: 'Custom range' })).toBeInViewport({ ratio: 1 });
    await helper.getByRole('option', { name: 'Custom range' }).click();
    await dialog.getByLabel('From', { exact: true }).fill(`${day}T09:00`);
    await dialog.getByLabel('To', { exact: true }).fill(`${day}T10:00`);
    await button(dialog, 'Apply').click();
    await expect(rows(helper)).toHaveText([/9:20\sAM.*Spam.*Invoice 41/]);
  });

  await test.step('it restores it, and may do no more', async () => {
    await link(helper, 'Invoice 41').click();
    await expect(helper.getByText('Now in the folder Junk').first()).toBeInViewport();
    await expect(button(helper, 'Allow the sender')).toBeDisabled();
    await expect(button(helper, 'Correct the verdict')).toBeHidden();
    await button(helper, 'Restore to inbox').click();
    await button(dialog, 'Restore 1 message').click();
    await expect(dialog).toContainText('1 of 1 put back');
    await button(dialog, 'Done').click();
    await expect(helper.getByRole('region', { name: 'Timeline' })).toContainText(
      'Now in the inbox',
    );
    await expect(helper.getByText('Restored', { exact: true })).toBeVisible();
    expect([41, 42].map(folderOfInvoice)).toEqual(['INBOX', 'Junk']);
  });

  await test.step('an administrator follows the link, and allows the sender for 30 days', async () => {
    const review = page.getByRole('dialog');
    await page.goto(helper.url());
    await button(page, 'Allow the sender').click();
    await expect(review).toContainText('would have been treated differently');
    const before = localDay(30);
    await button(review, '30 days').click();
    // Midnight may pass meanwhile.
    expect([before, localDay(30)]).toContain(await review.getByLabel('Last day').inputValue());
    await expectAccessible(page);
    await button(review, 'Add 1 entry').click();
    await expect(review).toBeHidden();
  });

  await test.step('the next invoice stays in the inbox, and a forgery is still caught', async () => {
    dovecot.mailbox(ana).deliver(invoice(44));
    dovecot.mailbox(ana).deliver(invoice(45, 'fail'));
    await waitForTotal(page, `${url}/api/v1/emails`, 6);
    await expect.poll(() => [44, 45].map(folderOfInvoice)).toEqual(['INBOX', 'Junk']);

    const decision = page.getByRole('region', { name: 'Decision on arrival' });
    await link(sidebar(page), 'Email logs').click();
    await link(page, 'Invoice 45').click();
    await expect(decision).toContainText(/Move to spam.*neither SPF nor DKIM confirmed/);
    await page.goBack();
    await link(page, 'Invoice 44').click();
    await expect(decision).toContainText(`matched ${supplier} on the allow list`);
    await expect(page.getByText('Allowed', { exact: true })).toBeVisible();
    await expect(page.getByText('Still in the inbox')).toBeHidden();
    await decision.getByRole('link').click();
    await expect(rows(page)).toHaveText([new RegExp(supplier)]);
  });
});
