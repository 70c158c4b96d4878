import { test } from './support/foreign-test.ts';
import { button, expectPage, link, navigate, sidebar } from './support/shell.ts';
import { expect } from './support/test.ts';

const causes = {
  down: 'cannot be reached',
  slow: 'did not answer in time',
  nonsense: 'gave an answer that cannot be read',
};

/** Records toasts in the page, since a busy machine can miss one that lasts three seconds. */
async function recordToasts(page) {
  await page.addInitScript(() => {
    window.toasts = new Set();
    new MutationObserver(() => {
      for (const toast of document.querySelectorAll('[data-scope=toast][data-part=root]')) {
        window.toasts.add(toast.textContent);
      }
    }).observe(document, { childList: true, subtree: true });
  });
}

async function expectErrorToast(page) {
  await expect
    .poll(() => page.evaluate(() => [...window.toasts]))
    .toEqual([expect.stringMatching(/^Error\s*An error has occurred$/)]);
}

/** Only a slow upstream needs its own gateway, with a shorter timeout. */
const urlFor = (fault, startGateway) =>
  fault === 'slow' ? startGateway({ API_TIMEOUT_MS: '3000' }) : '';

for (const [fault, cause] of Object.entries(causes)) {
  test(`the session, from an upstream that is ${fault}`, async ({
    page,
    signInAs,
    startGateway,
  }) => {
    const account = await signInAs({ faults: { session: fault } });
    await recordToasts(page);
    await page.goto(`${await urlFor(fault, startGateway)}/logs/events`);
    await expectPage(page, '/login?next=%2Flogs%2Fevents', 'Sign in');
    await expectErrorToast(page);
    await expect(page.getByRole('main').getByRole('alert')).toContainText(
      new RegExp(`${cause}.*Request ID`),
    );

    account.faults = {};
    await button(page, 'Try again').click();
    await expectPage(page, '/logs/events', 'Events');
  });
}

// Use an invalid response: the console would recover from an outage before the button is pressed.
test('the add-ons, from an upstream that is nonsense', async ({ page, signInAs }) => {
  const account = await signInAs({ addOns: ['rbi'], faults: { addons: 'nonsense' } });
  await recordToasts(page);
  await page.goto('/logs/rbi');
  const failure = page.getByRole('main').getByRole('alert');
  await expect(failure).toContainText(causes.nonsense);
  await expectErrorToast(page);
  await expect(link(sidebar(page), 'Developers')).toBeVisible();

  account.faults = {};
  const banner = page.getByRole('status').filter({ hasText: 'add-ons could not be loaded' });
  await button(banner, 'Try again').click();
  await expect(button(sidebar(page), 'Developers add-on required')).toBeVisible();
  await expect(banner.or(failure)).toHaveCount(0);
  await expectPage(page, '/logs/rbi', 'Remote isolation');
});

test('the waiting screen names the fault of an upstream that is down', async ({
  page,
  signInAs,
}) => {
  await signInAs({ faults: { session: 'down' } });
  await page.goto('/authorizing');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(causes.down);
});

test('what a foreign upstream lacks is said to be so', async ({ page, signInAs }) => {
  const notOffered = page.getByText('The upstream service does not offer this.');
  await page.goto('/login');
  await page.getByRole('textbox', { name: 'Email address' }).fill('ada@acme.example');
  await page.getByRole('textbox', { name: 'Password' }).fill('any password');
  await button(page, 'Sign in').click();
  await expect(notOffered).toBeVisible();

  await signInAs();
  await page.goto('/logs/emails');
  await expect(notOffered).toBeVisible();
  await navigate(page, '/logs/emails/acme/1');
  await expectPage(page, '/logs/emails/acme/1', 'Email details');
  await expect(notOffered).toBeVisible();
});

test('a page whose code does not arrive leaves the shell, and can be tried again', async ({
  page,
  signInAs,
}) => {
  await signInAs();
  await page.goto('/dashboard');
  await button(sidebar(page), 'Logs').click();
  await page.route('**/assets/emails-page-*', (route) => route.abort(), { times: 1 });
  await link(sidebar(page), 'Email logs').click();
  await expect(
    page.getByRole('alert').filter({ hasText: 'This page could not be shown.' }),
  ).toBeVisible();
  await expect(sidebar(page)).toBeVisible();
  await button(page, 'Try again').click();
  await expect(page.getByRole('searchbox')).toBeVisible();
});
