import { makeMbox, makeMessage } from '@mailwarden/testing';
import { test } from './support/foreign-test.ts';
import {
  button,
  expectPage,
  heading,
  link,
  navigate,
  readStorage,
  sidebar,
  writeStorage,
} from './support/shell.ts';
import { expect } from './support/test.ts';

const strip = (page) => page.getByRole('navigation', { name: 'Open tabs' });
const pathOf = (fileId) => `/logs/emails/acme/mail/${fileId}`;

async function expectTabs(page, fileIds) {
  const paths = () =>
    strip(page)
      .getByRole('link')
      .evaluateAll((links) => links.map(({ pathname }) => pathname));
  await expect.poll(paths).toEqual(['/logs/emails', ...fileIds.map(pathOf)]);
}

async function analyses(page) {
  const names = Object.keys(await readStorage(page, 'sessionStorage'));
  return names.flatMap((name) => /^fileAnalysis\.(.+)/.exec(name)?.[1] ?? []).sort();
}

test('four tabs at most, each once, the oldest going first with its analysis', async ({
  page,
  signInAs,
}) => {
  await signInAs();
  await page.goto(pathOf('a'));
  await expectTabs(page, ['a']);
  await writeStorage(
    page,
    'sessionStorage',
    Object.fromEntries([...'abcde'].map((id) => [`fileAnalysis.${id}`, {}])),
  );

  for (const [opened, tabs, kept] of [
    ['b', 'ab', 'abcde'],
    ['c', 'abc', 'abcde'],
    ['a', 'abc', 'abcde'],
    ['d', 'abcd', 'abcde'],
    ['e', 'bcde', 'bcde'],
  ]) {
    await navigate(page, pathOf(opened));
    await expect(strip(page).locator('[aria-current]')).toHaveAttribute('href', pathOf(opened));
    await expectTabs(page, [...tabs]);
    expect(await analyses(page)).toEqual([...kept]);
  }

  await page.reload();
  for (const [place, tabs, shown] of [
    [1, 'bde', 'e'],
    [2, 'bd', 'd'],
  ]) {
    await button(strip(page), 'Close Attachment insight').nth(place).click();
    await expectTabs(page, [...tabs]);
    await expect(page).toHaveURL(pathOf(shown));
    expect(await analyses(page)).toEqual([...tabs]);
  }

  await link(sidebar(page), 'Events').click();
  await expect(strip(page)).toBeHidden();
});

test('an email has a tab and the title while it is open; the log has the full page', async ({
  page,
  workspace,
}) => {
  const { url } = workspace;
  const buffer = Buffer.from(makeMbox([makeMessage({ subject: 'Lunch on Friday' })]));
  const multipart = { file: { name: 'mail.mbox', mimeType: 'application/mbox', buffer } };
  await page.request.post(`${url}/api/v1/emails/import`, { multipart });
  await expect
    .poll(async () => (await page.request.get(`${url}/api/v1/emails`)).json())
    .toMatchObject({ total: 1 });

  const frame = page.getByRole('main').locator('> :last-child');
  await page.goto(`${url}/logs/emails`);
  await expect(frame).toHaveCSS('padding', '0px');
  await page.getByRole('link', { name: 'Lunch on Friday' }).click();
  await expect(heading(page)).toHaveText('Lunch on Friday');
  await expect(page).toHaveTitle('Lunch on Friday · Mailwarden');
  await expect(frame).not.toHaveCSS('padding', '0px');

  const emailId = page.url().split('/').at(-1);
  await writeStorage(page, 'sessionStorage', { [`fileAnalysis.${emailId}`]: {} });
  await button(strip(page), 'Close Lunch on Friday').click();
  await expectPage(page, '/logs/emails', 'Email logs');
  await expectTabs(page, []);
  expect(await analyses(page)).toEqual([emailId]);
});
