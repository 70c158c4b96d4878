import type { Locator, Page } from '@playwright/test';
import { expect } from './test.ts';

type Area = 'localStorage' | 'sessionStorage';

export const sidebar = (page: Page): Locator =>
  page.getByRole('navigation', { name: 'Main navigation' });
export const heading = (page: Page): Locator => page.getByRole('heading', { level: 1 });
export const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });
export const link = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('link', { name, exact: true });

/** Moves as the browser's Forward does, without the cost of a page load. */
export function navigate(page: Page, path: string): Promise<void> {
  return page.evaluate((url) => {
    history.pushState({ idx: history.state.idx + 1 }, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

/** Waits for the address and the window's title together: the address alone changes too early. */
export async function expectPage(
  page: Page,
  path: string,
  title: string,
  message?: string,
): Promise<void> {
  // Empty while one document gives way to the next.
  const read = (): Promise<string[]> =>
    page.evaluate(() => [location.pathname + location.search, document.title]).catch(() => []);
  await expect
    .poll(read, { message, intervals: [10, 20, 50] })
    .toEqual([path, `${title} · Mailwarden`]);
}

/** All that the console keeps in one storage area, by name. */
export function readStorage(page: Page, area: Area): Promise<Record<string, unknown>> {
  return page.evaluate(
    (name) =>
      Object.fromEntries(
        Object.entries(window[name]).map(([key, text]) => [
          key.replace('mailwarden.', ''),
          JSON.parse(text),
        ]),
      ),
    area,
  );
}

export function writeStorage(
  page: Page,
  area: Area,
  values: Record<string, unknown>,
): Promise<void> {
  return page.evaluate(
    ([name, entries]) => {
      for (const [key, value] of entries)
        window[name].setItem(`mailwarden.${key}`, JSON.stringify(value));
    },
    [area, Object.entries(values)] as const,
  );
}
