import type { Page } from '@playwright/test';

/** Holds the console's next call of an operation, until the returned function is called. */
export async function hold(page: Page, operation: string): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/trpc/${operation}*`, (route) => released.then(() => route.continue()), {
    times: 1,
  });
  return release;
}
