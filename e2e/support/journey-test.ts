import { randomUUID } from 'node:crypto';
import type { Role } from '@mailwarden/contracts';
import type { BrowserContext, Page } from '@playwright/test';
import { test as base } from './dovecot-test.ts';
import { expect, watchForFaults } from './test.ts';

interface Fixtures {
  /** Another person's browser, signed in nowhere. */
  newBrowser(): Promise<Page>;
  /** The browser of a new member of the workspace, whose account is their own. */
  colleague(role: Role): Promise<Page>;
}

export const password = 'a passphrase for tests';

/** A unique address, since accounts belong to the site that all tests share. */
export const newAddress = (name: string): string =>
  `${name}.${randomUUID().slice(0, 8)}@company.example`;

/** For several people in one workspace. `page` is the vendor's administrator, who prepares it. */
export const test = base.extend<Fixtures>({
  async newBrowser({ browser, workspace }, use) {
    const opened = new Map<BrowserContext, string[]>();
    await use(async () => {
      const context = await browser.newContext({ baseURL: workspace.url });
      opened.set(context, watchForFaults(context));
      return context.newPage();
    });
    await Promise.all([...opened.keys()].map((context) => context.close()));
    expect([...opened.values()].flat()).toEqual([]);
  },

  colleague: ({ page, workspace: { url }, newBrowser }, use) =>
    use(async (role) => {
      const invited = await page.request.post(`${url}/api/v1/invitations`, {
        data: { email: newAddress(role), role },
      });
      const data = { token: (await invited.json()).token, displayName: 'Sam Rivera', password };
      const colleague = await newBrowser();
      await expect(await colleague.request.post('/api/v1/invitations/accept', { data })).toBeOK();
      return colleague;
    }),
});
