import { makeMessage } from '@mailwarden/testing';
import { test } from './support/dovecot-test.ts';
import { rows } from './support/mail-log.ts';
import { button, link } from './support/shell.ts';
import { expect, expectAccessible } from './support/test.ts';

const [ana, bo] = ['ana@company.example', 'bo@company.example'];
const daysAgo = (days: number): Date => new Date(Date.now() - days * 86_400_000);

test('an IMAP server is tested, connected, backfilled, edited and disconnected', async ({
  page,
  workspace,
  dovecot,
}) => {
  for (const days of [2, 3, 20]) {
    dovecot.mailbox(ana).deliver(makeMessage({ to: ana }), { arrivedAt: daysAgo(days) });
  }
  const dialog = page.getByRole('dialog');
  const list = dialog.getByLabel('Addresses and passwords');
  const connection = page.getByRole('region', { name: /^IMAP/ });
  const choose = (text: string) => dialog.getByText(text, { exact: true }).click();

  await test.step('the empty mail log leads to the guided flow', async () => {
    await page.goto(`${workspace.url}/logs/emails`);
    await link(page, 'Connect mailboxes').click();
    await button(page, 'Connect a mail system').click();
    await choose('IMAP');
    await button(dialog, 'Continue').click();
    await dialog.getByLabel('Server').fill(dovecot.host);
    await dialog.getByLabel('Port').fill(String(dovecot.tlsPort));
    await choose('A password for each mailbox');
  });

  await test.step('a bad line, an unknown authority and a wrong password are named', async () => {
    await list.fill(`Email\tPassword\n${ana}\twrong\n${bo}\n`);
    await button(dialog, 'Test the connection').click();
    await expect(dialog).toContainText(`Line 3 (${bo}): the password is missing`);
    await expect(list).toBeFocused();

    await list.fill(`${ana}\twrong`);
    await button(dialog, 'Test the connection').click();
    await expect(dialog.getByRole('alert')).toContainText('certificate is not trusted');

    await button(dialog, 'Trust a private authority').click();
    await dialog.getByLabel('Certificate authority').fill(dovecot.certificate);
    await button(dialog, 'Test the connection').click();
    await expect(dialog.getByRole('alert')).toContainText('refused the user name or the password');
    await expect(dialog.getByRole('alert')).toContainText('Authentication failed');
    await expectAccessible(page);
  });

  await test.step('one broken mailbox holds up no other', async () => {
    await list.fill(`${ana}\t${dovecot.passwordOf(ana)}\n${bo}\twrong`);
    await button(dialog, 'Test the connection').click();
    await expect(dialog).toContainText('Tried: 2. Readable: 1.');
    await button(dialog, 'Connect').click();
    await expect(connection).toContainText('2 emails logged');
    await expect(rows(page)).toHaveText([/bo@.*refused the user name.*Failing/, /ana@.*Healthy/]);
    await expectAccessible(page);
  });

  await test.step('an edit keeps the passwords that it leaves out', async () => {
    await button(connection, 'Edit').click();
    await expect(list).toHaveValue(`${ana}\n${bo}`);
    await list.fill(`${ana}\n${bo}\t${dovecot.passwordOf(bo)}`);
    await button(dialog, 'Test the connection').click();
    await button(dialog, 'Save').click();
    await expect(connection).toContainText('Healthy: 2');
  });

  await test.step('a longer backfill, the report mailbox, and leaving', async () => {
    await button(connection, 'Backfill').click();
    await button(dialog, 'Start').click();
    await expect(connection).toContainText('3 emails logged');

    await button(page, 'Choose').click();
    await choose(bo);
    await button(dialog, 'Save').click();
    await page.getByRole('main').getByLabel('Search by address').fill('BO@');
    await expect(rows(page)).toHaveText([/bo@.*Report mailbox/]);

    await button(connection, 'Disconnect').click();
    await button(dialog, 'Disconnect').click();
    await expect(page.getByText('No mail system is connected')).toBeVisible();
  });
});
