import { readFile } from 'node:fs/promises';
import { deceptiveLink, makeMbox, makeMessage } from '@mailwarden/testing';
import type { Page } from '@playwright/test';
import { button, link } from './support/shell.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const listsPath = '/settings/email-protection/allow-block-list';

async function importMail(page: Page, url: string, messages: string[]): Promise<void> {
  const count = async (): Promise<number> =>
    (await (await page.request.get(`${url}/api/v1/emails`)).json()).total;
  const before = await count();
  const file = {
    name: 'mail.mbox',
    mimeType: 'application/mbox',
    buffer: Buffer.from(makeMbox(messages)),
  };
  await page.request.post(`${url}/api/v1/emails/import`, { multipart: { file } });
  await expect.poll(count).toBe(before + messages.length);
}

const mail = () => [
  makeMessage({ from: 'ana@supplier.example', subject: 'Invoice 12' }),
  makeMessage({ from: 'it@lure.example', subject: 'Verify now', html: deceptiveLink }),
];

test('entries are typed, reviewed, imported, edited, exported and removed', async ({
  page,
  workspace,
}) => {
  const { url } = workspace;
  await importMail(page, url, mail());
  await page.goto(url + listsPath);
  const dialog = page.getByRole('dialog');
  const table = page.getByRole('table');
  await expect(page.getByRole('heading', { name: 'The block list is empty' })).toBeVisible();

  await test.step('typed entries are checked as chips, then against past mail', async () => {
    await button(page, 'Add to the block list').click();
    await page.keyboard.insertText(
      'supplier.example; 192.0.2.1 - 192.0.2.9, Bo Li <BO@b.example> nonsense,',
    );
    await page.keyboard.type('@supplier.example,');
    await expect(page.getByText('2 invalid entries')).toHaveText(
      /Unknown format\. Enter a valid.*You already added this address/,
    );
    await button(page, 'Confirm').click();
    await expect(dialog.getByRole('list', { name: 'Lines' }).getByRole('listitem')).toHaveText([
      /Domain/,
      /IP range · 192.0.2.1-192.0.2.9/,
      /Email address · bo@b.example/,
    ]);
    await expect(dialog).toContainText('1 legit email would have been kept out');
    await expect(link(dialog, 'Invoice 12')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('a failed save keeps what was typed', async () => {
    await dialog.getByRole('textbox', { name: 'Note' }).fill('Account taken over');
    await page.route('**/allowBlockList.create*', (route) => route.abort(), { times: 1 });
    await button(dialog, 'Add 3 entries').click();
    await expect(dialog.getByRole('alert')).toContainText('Cannot save settings');
    await button(dialog, 'Add 3 entries').click();
    await expect(table.getByRole('row', { name: /Account taken over/ })).toHaveCount(3);
    await expect(
      page.getByRole('list', { name: 'Add to the block list' }).getByRole('listitem'),
    ).toHaveCount(2);
    await button(page, 'Cancel').click();
  });

  await test.step('a file from a spreadsheet shows the fate of each line', async () => {
    await button(page, 'Allow list 0').click();
    await button(page, 'Import').click();
    const csv = '\ufeffExpéditeur;Remarque\r\ngmail.com;Été\r\n\r\neu.supplier.example;\r\n';
    await dialog.locator('input[type=file]').setInputFiles({
      name: 'list.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(csv, 'utf16le'),
    });
    await expect(dialog.getByRole('list', { name: 'Lines' }).getByRole('listitem')).toHaveText([
      /^1 .*a header/,
      /^2 gmail.com.*Note: Été.*Anyone can send from this domain/,
      /^4 .*Its root domain supplier.example is in the block list/,
    ]);
    await button(dialog, 'Add 1 entry').click();

    await button(table, 'Edit gmail.com').click();
    await dialog.getByLabel('Last day').fill('2099-01-31');
    await button(dialog, 'Save').click();
    await expect(table.getByRole('row', { name: /gmail.com/ })).toContainText('1/31/99');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Export').click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain(
      'gmail.com,domain,allow,Été,2099-',
    );
    await expectAccessible(page);
  });

  await test.step('new mail names its entry, which counts the hit and can be removed', async () => {
    await importMail(page, url, [
      makeMessage({ from: 'ana@supplier.example', subject: 'Invoice 13' }),
    ]);
    await page.goto(`${url}/logs/emails`);
    await link(page, 'Invoice 13').click();
    const decision = page.getByRole('region', { name: 'Decision on arrival' });
    await expect(decision).toContainText(
      /Monitoring mode.*Move to trash.*matched supplier.example on the block list/,
    );
    await decision.getByRole('link').click();
    await expect(table.getByRole('row')).toHaveCount(2);
    await expect(table.getByRole('cell', { name: '1', exact: true })).toBeVisible();
    await button(table, 'Remove supplier.example').click();
    await expect(dialog).toContainText('2 emails would have been treated differently');
    await button(dialog, 'Remove 1 entry').click();
    await expect(page.getByRole('heading', { name: 'No entry matches' })).toBeVisible();
  });
});

test('the mode and a policy are previewed, and a second editor gets a conflict', async ({
  page,
  workspace,
}) => {
  const { url } = workspace;
  await importMail(page, url, mail());
  await page.goto(`${url}/settings/general`);
  const dialog = page.getByRole('dialog');
  const topBar = page.getByRole('banner');
  const falsePositives = page.getByRole('switch', { name: 'False-positive protection' });

  await test.step('the switch to protection survives a conflict with all that was typed', async () => {
    await expect(topBar).toContainText('Monitoring mode');
    await expect(falsePositives).toBeDisabled();
    await page.getByText('Lists and policies decide the action').click();
    await expect(falsePositives).toBeEnabled();
    await button(page, 'Add domains').click();
    await page.keyboard.type('Company.example');
    await button(page, 'Confirm').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Maria Keller');
    await page.getByRole('textbox', { name: 'Email address' }).fill('maria@company.example');
    await button(page, 'Add person').click();
    await expectAccessible(page);

    const settings = `${url}/api/v1/settings/general`;
    await page.request.patch(settings, { data: { version: 0, timeZone: 'Asia/Tokyo' } });
    await button(page, 'Preview and save').click();
    await expect(dialog).toContainText(/1 email would have been treated differently.*Verify now/);
    await button(dialog, 'Save').click();
    await expect(dialog.getByRole('alert')).toContainText('Someone else saved this');
    await button(dialog, 'Reload, and keep my changes').click();
    await expect(page.getByRole('combobox', { name: 'Time zone' })).toHaveText('Asia/Tokyo');
    await button(page, 'Preview and save').click();
    await button(dialog, 'Save').click();
    await expect(topBar).toContainText('Protection mode');
    expect(await (await page.request.get(settings)).json()).toMatchObject({
      timeZone: 'Asia/Tokyo',
      domains: ['company.example'],
      people: [{ name: 'Maria Keller' }],
    });
  });

  await test.step('a laxer policy names the threats that it would let in', async () => {
    await link(page, 'Email protection').click();
    await link(page, 'Anti-phishing').click();
    const action = page.getByRole('group', { name: 'Phishing' }).getByRole('combobox');
    await action.click();
    await page.getByRole('option', { name: 'No action' }).click();
    await link(page, 'Anti-spam').click();
    await expect(dialog).toContainText('Leave without saving?');
    await button(dialog, 'Cancel').click();
    await button(page, 'Preview and save').click();
    await expect(dialog).toContainText('1 threat would have been let in');
    await expect(link(dialog, 'Verify now')).toBeVisible();
    await button(dialog, 'Cancel').click();

    await action.click();
    await page.getByRole('option', { name: 'Move to a folder' }).click();
    await expect(button(page, 'Preview and save')).toBeDisabled();
    await page.getByRole('textbox', { name: 'Folder name' }).fill('Held');
    await expectAccessible(page);
    await button(page, 'Preview and save').click();
    await expect(dialog).toContainText('No extra threat would have been let in');
    await button(dialog, 'Save').click();
    await expect(page.getByText('Unsaved changes')).toBeHidden();
    await page.reload();
    await expect(page.getByRole('textbox', { name: 'Folder name' })).toHaveValue('Held');
  });

  await test.step('a hard delete asks for a typed word, and so does switching it on', async () => {
    const saveWithWord = async (): Promise<void> => {
      await button(page, 'Preview and save').click();
      await expect(dialog).toContainText('cannot be undone');
      await expect(dialog).toContainText('treated differently');
      await expect(button(dialog, 'Save')).toBeDisabled();
      await dialog.getByRole('textbox', { name: 'Type DELETE to confirm' }).fill('delete');
      await button(dialog, 'Save').click();
      await expect(page.getByText('Unsaved changes')).toBeHidden();
    };
    await page.getByRole('group', { name: 'Phishing' }).getByRole('combobox').click();
    await page.getByRole('option', { name: 'Hard delete' }).click();
    await saveWithWord();

    const settings = `${url}/api/v1/settings/general`;
    const { version } = await (await page.request.get(settings)).json();
    await page.request.patch(settings, { data: { version, mode: 'monitoring' } });
    await link(page, 'General').click();
    await page.getByText('Lists and policies decide the action').click();
    await saveWithWord();
    await expect(topBar).toContainText('Protection mode');
  });
});
