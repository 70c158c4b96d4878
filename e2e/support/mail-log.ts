import { makeMbox } from '@mailwarden/testing';
import type { Locator, Page } from '@playwright/test';
import type { Site } from './site.ts';
import { expect, signIn } from './test.ts';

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

/** Starts the site, signs in, imports and opens the mail log. Answers the site's address. */
export async function openLogWith(page: Page, site: Site, messages: string[]): Promise<string> {
  const { url } = await site.start();
  await signIn(page, url);
  await importMessages(page, url, messages);
  await page.goto(`${url}/logs/emails`);
  return url;
}
