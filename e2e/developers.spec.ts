import {
  deceptiveLink,
  findOnPath,
  installWithApt,
  makeMbox,
  makeMessage,
} from '@mailwarden/testing';
import type { Locator, Page } from '@playwright/test';
import { type Consumer, createConsumer } from './support/consumer.ts';
import { hold } from './support/held-call.ts';
import { button, link } from './support/shell.ts';
import { test as base, expect, expectAccessible } from './support/test.ts';

const test = base.extend<{ consumer: Consumer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async consumer({}, use) {
    const consumer = await createConsumer();
    await use(consumer);
    await consumer.remove();
  },
});

const group = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('group', { name, exact: true });
const tab = (page: Page, name: string): Locator =>
  link(page.getByRole('navigation', { name: 'Developers' }), name);

/** Reads the secret through its copy button, and closes its dialog. */
async function takeSecret(page: Page): Promise<{ client_id: string; client_secret: string }> {
  const dialog = page.getByRole('dialog', { name: /^Secret of/ });
  await button(group(dialog, 'Client secret'), 'Copy').click();
  const client_secret = await page.evaluate(() => navigator.clipboard.readText());
  const client_id = await group(dialog, 'Client ID').locator('code').innerText();
  await button(dialog, 'Done').click();
  await expect(dialog).toBeHidden();
  return { client_id, client_secret };
}

test('a credential is made, rotated and revoked, and the reference and the FAQ can be linked into', async ({
  page,
  request,
  workspace: { url },
}) => {
  const tokenStatus = async (client: object): Promise<number> => {
    const form = { grant_type: 'client_credentials', ...client };
    return (await request.post(`${url}/oauth2/v2/token`, { form })).status();
  };
  const dialog = page.getByRole('dialog');
  const row = page.getByRole('row', { name: /Collector/ });

  await page.goto(`${url}/developers/credentials`);
  await expect(page.getByText('No credentials yet')).toBeVisible();
  await button(page, 'New credential').click();
  // The error shown on leaving the field must not move the button from under this click.
  await expect(dialog.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await button(dialog, 'Cancel').click({ position: { x: 20, y: 4 } });
  await expect(dialog).toBeHidden();
  await button(page, 'New credential').click();
  await button(dialog, 'Create').click();
  await expect(dialog.getByText('Required field')).toBeVisible();
  await expect(dialog.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Collector');
  await dialog.getByRole('spinbutton').fill('10');
  const release = await hold(page, 'developers.createCredential');
  await button(dialog, 'Create').click();
  // Cancel is disabled, since closing the dialog now would lose the secret.
  await expect(button(dialog, 'Cancel')).toBeDisabled();
  await page.keyboard.press('Escape');
  release();
  const first = await takeSecret(page);
  await expect(row).toContainText('Expires within 10 days');
  await expect(row.getByRole('cell').nth(1)).toHaveText('SOC analystRead-only');
  await expect(row.getByRole('cell').nth(3)).toHaveText('Never');
  expect(await page.content()).not.toContain(first.client_secret);
  expect(await tokenStatus(first)).toBe(200);

  await button(row, 'Rotate the secret of Collector').click();
  await button(dialog, 'Rotate').click();
  const second = await takeSecret(page);
  await expect(row).toContainText(/The old secret ending in .{4} works until/);
  await expect(row).not.toContainText(/Expires within|Never/);
  expect([await tokenStatus(first), await tokenStatus(second)]).toEqual([200, 200]);
  await expectAccessible(page);

  await button(row, 'Revoke Collector').click();
  await button(dialog, 'Revoke').click();
  await expect(row).toContainText('Revoked');
  expect([await tokenStatus(first), await tokenStatus(second)]).toEqual([401, 401]);

  await tab(page, 'FAQ').click();
  await button(page, 'Are there webhooks?').click();
  await expect(page.getByText('No. Poll a log’s tail')).toBeVisible();
  await expect(page).toHaveURL(/#webhooks$/);

  const opened = page.locator('main li > button[aria-expanded=true]:focus');
  await page.goto(`${url}/developers/api#emails.tail`);
  await expect(opened).toContainText('/api/v1/emails/tail');
  await expect(opened).toBeInViewport();
  await expect(group(page, 'curl')).toContainText(`curl '${url}/api/v1/emails/tail'`);

  const search = page.locator('[role=searchbox]');
  await search.fill('get v1/emails/tail');
  await expect(page.locator('main li > button')).toHaveCount(1);
  await expectAccessible(page);
  await link(page, 'Email').click();
  await expect(opened).toHaveText('Email');
  await expect(opened).toBeInViewport();
  await expect(search).toHaveValue('');
  await search.fill('no such thing');
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await expect(page).toHaveURL(`${url}/developers/api`);
});

/**
 * Type checks that the examples do not cover. An expected error that is missing fails the
 * compilation.
 */
const filesAndTypes = `
import { createClient, MailwardenError } from '@mailwarden/contracts';
import { gatewayDocument } from '@mailwarden/contracts/openapi';

const { SITE = '', ID = '', SECRET = '', MAIL = '' } = process.env;
const client = createClient({ url: SITE, clientId: ID, clientSecret: SECRET });

export async function misuse(): Promise<void> {
  // @ts-expect-error
  await client.emails.list.query({ page: 'one' });
  // @ts-expect-error
  await client.download('emails.import', {});
  // @ts-expect-error
  for await (const { items } of client.readLog('events')) items[0]?.subject;
  // @ts-expect-error
  if ((await client.emails.get.query({ id: '1' })).verdict === 'unheardOf') return;
}

let progress = await client.upload('emails.import', { content: new Blob([MAIL]), filename: 'mail.eml' });
while (progress.status !== 'done') {
  await new Promise((resolve) => setTimeout(resolve, 100));
  progress = await client.emails.getImport.query({ id: progress.id });
}
const exported = await client.download('emails.export', { query: 'subject:late', format: 'jsonl' });
const refusal = await client.emails.list.query({ query: 'colour:red' }).catch((error: unknown) => error);
console.log(JSON.stringify({
  subject: JSON.parse(await exported.text()).subject,
  refusal: refusal instanceof MailwardenError && [refusal.status, refusal.code],
  openapi: gatewayDocument().openapi,
}));
`;

test('without the add-on, a credential is revoked from the general settings', async ({
  page,
  workspace: { url },
}) => {
  const api = `${url}/api/v1`;
  const { id, name } = await (
    await page.request.post(`${api}/workspaces`, { data: { name: 'Lapsed' } })
  ).json();
  await page.request.post(`${api}/workspaces/switch`, { data: { workspaceId: id } });
  await page.request.post(`${api}/credentials`, { data: { name: 'Collector' } });
  const terms = { name, revision: 1, licenseState: 'active', addOns: [], resellerIds: [] };
  await expect(await page.request.put(`${api}/workspaces/${id}`, { data: terms })).toBeOK();

  await page.goto(`${url}/settings/general`);
  const row = page.getByRole('row', { name: /Collector/ });
  await expect(row).toContainText('Suspended');
  await row.scrollIntoViewIfNeeded();
  await button(row, 'Revoke Collector').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(row).toBeHidden();
});

test('the examples of “Get started” run as shown, with the packed client outside the workspace', async ({
  page,
  workspace: { url },
  consumer,
}) => {
  test.slow();
  const api = `${url}/api/v1`;
  const post = async (path: string, options: object) =>
    (await page.request.post(api + path, options)).json();
  const subjects = Array.from({ length: 120 }, (_, number) => `Note ${number}`);
  const mbox = makeMbox([
    makeMessage({ subject: 'Sign in', html: deceptiveLink }),
    ...subjects.map((subject) => makeMessage({ subject })),
  ]);
  const file = { name: 'mail.mbox', mimeType: 'application/mbox', buffer: Buffer.from(mbox) };
  const { id } = await post('/emails/import', { multipart: { file } });
  const reader = await post('/credentials', { data: { name: 'Reader' } });
  const writer = await post('/credentials', { data: { name: 'Writer', role: 'soc' } });
  const variables = {
    MAILWARDEN_CLIENT_ID: reader.clientId,
    MAILWARDEN_CLIENT_SECRET: reader.clientSecret,
  };

  await page.goto(`${url}/developers/get-started`);
  const example = (title: string): Promise<string> => group(page, title).locator('pre').innerText();
  await consumer.compile({
    'client.mts': await example('Create the client'),
    'search.mts': await example('Search, and handle an error'),
    'log.mts': await example('Read a whole log'),
    'poll.mts': await example('Poll the SIEM feed'),
    'rest.mts': filesAndTypes,
  });
  await expect
    .poll(async () => (await (await page.request.get(`${api}/emails/imports/${id}`)).json()).status)
    .toBe('done');

  if (!findOnPath('curl')) installWithApt('curl');
  const curl = async (title: string) => {
    const script = `${await example('Get a token')}\n${await example(title)}`;
    return JSON.parse(await consumer.run('sh', ['-ec', script], variables));
  };
  expect((await curl('Search the mail log')).items).toMatchObject([{ subject: 'Sign in' }]);
  expect((await curl('Read the SIEM feed')).result.messages).toHaveLength(100);

  const node = (name: string, environment = variables as Record<string, string>): Promise<string> =>
    consumer.run(process.execPath, [`${name}.mjs`], environment);
  const subjectsIn = (lines: string): string[] =>
    (lines.match(/.+/g) ?? []).map((line) => JSON.parse(line).subject).sort();
  const all = ['Sign in', ...subjects].sort();
  expect((await node('search')).match(/.+@.+/g)).toHaveLength(1);
  expect(subjectsIn(await node('log'))).toEqual(all);
  expect(subjectsIn(await node('poll'))).toEqual(all);

  const late = { SITE: url, ID: writer.clientId, SECRET: writer.clientSecret };
  expect(
    JSON.parse(await node('rest', { ...late, MAIL: makeMessage({ subject: 'Late' }) })),
  ).toEqual({
    subject: 'Late',
    refusal: [400, 'SEARCH_UNKNOWN_CRITERIA'],
    openapi: '3.1.0',
  });
  expect(subjectsIn(await node('poll'))).toEqual(['Late']);
});
