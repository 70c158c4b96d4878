import type { Page } from '@playwright/test';
import { expect } from './test.ts';

/** Changes one page of settings over HTTP, such as `general`, whatever its version is. */
export async function changeSettings(
  page: Page,
  url: string,
  name: string,
  changes: object,
): Promise<void> {
  const path = `${url}/api/v1/settings/${name}`;
  const { version } = await (await page.request.get(path)).json();
  await expect(await page.request.patch(path, { data: { version, ...changes } })).toBeOK();
}
