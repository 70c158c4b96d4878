import { makeMbox } from '@mailwarden/testing';
import type { Locator, Page } from '@playwright/test';
import type { Site } from './site.ts';
import { expect, signIn, type Workspace } from './test.ts';

export const rows = (page: Page): Locator => page.locator('tbody').getByRole('row');

export async function search(page: Page, query: string): Promise<void> {
  await page.getByRole('searchbox').fill(query);
  await page.getByRole('searchbox').press('Enter');
}

/** Imports over HTTP, and waits until every message is in the log. */
export async function importMessages(page: Page, url: string, messages: string[]): Promise<void> {
  const file = {
    name: 'mail.mbox',
    mimeType: 'application/mbox',
    buffer: Buffer.from(makeMbox(messages)),
  };
  const started = await page.request.post(`${url}/api/v1/emails/import`, { multipart: { file } });
  const progress = `${url}/api/v1/emails/imports/${(await started.json()).id}`;
  await expect
    .poll(async () => (await page.request.get(progress)).json(), { intervals: [200] })
    .toMatchObject({ status: 'done', added: messages.length });
}

async function enter(page: Page, site: Site): Promise<Workspace> {
  const { url } = await site.start();
  await signIn(page, url);
  return { url };
}

/** Imports and opens the mail log, and answers the site's address. A site is started first. */
export async function openLogWith(
  page: Page,
  place: Workspace | Site,
  messages: string[],
): Promise<string> {
  const { url } = 'url' in place ? place : await enter(page, place);
  await importMessages(page, url, messages);
  await page.goto(`${url}/logs/emails`);
  return url;
}
