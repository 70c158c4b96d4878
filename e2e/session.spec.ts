import { test } from './support/foreign-test.ts';
import {
  button,
  expectPage,
  heading,
  link,
  navigate,
  readStorage,
  writeStorage,
} from './support/shell.ts';
import { expect } from './support/test.ts';

const expired = { marker: { status: 'OK', expiresIn: 1 } };
const preferences = { language: 'en', colourScheme: 'dark' };
const refreshes = ({ calls }) => calls.filter((call) => call === 'POST /session/refresh');

async function openDashboard(page) {
  await page.goto('/dashboard');
  await expectPage(page, '/dashboard', 'Dashboard');
  return page;
}

/** Creates one of each kind of stored state that the end of a session must remove or keep. */
async function openWithTraces(page) {
  await page.goto('/logs/emails/acme/1/2');
  await expect(link(page, 'Attachment insight')).toBeVisible();
  await writeStorage(page, 'localStorage', preferences);
  await writeStorage(page, 'sessionStorage', { 'filters.emails': 'q=a', 'fileAnalysis.2': {} });
  return page;
}

async function expectSignedOut(page) {
  await expect(heading(page)).toHaveText('Sign in to Mailwarden');
  expect(await readStorage(page, 'localStorage')).toEqual(preferences);
  expect(await readStorage(page, 'sessionStorage')).toEqual({});
}

test('the cookie alone signs in, and leaves the marker, the role and the session', async ({
  page,
  signInAs,
}) => {
  await signInAs({ role: 'admin', preferredLanguage: 'en' });
  await page.clock.setFixedTime('2030-01-01T12:00Z');
  await openDashboard(page);
  await expect(page.getByText('Hello, Ada Park')).toBeVisible();
  expect(await readStorage(page, 'localStorage')).toEqual({
    marker: { status: 'OK', expiresIn: Date.parse('2030-01-01T12:30Z') },
    roles: ['administrator'],
  });
  expect((await readStorage(page, 'sessionStorage')).session).toEqual({
    Domains: ['acme.example'],
    displayName: 'Ada Park',
    workspaceID: 'acme',
    preferredLanguage: 'en',
    role: 'administrator',
    licenseState: 'active',
  });

  await test.step('a navigation without the marker leads to the sign-in', async () => {
    await page.evaluate(() => localStorage.removeItem('mailwarden.marker'));
    await navigate(page, '/logs/events');
    await expectPage(page, '/login?next=%2Flogs%2Fevents', 'Sign in');
  });
});

test('a marker without the cookie signs nobody in', async ({ page, context, signInAs }) => {
  await signInAs();
  await openWithTraces(page);
  await context.clearCookies();
  await page.reload();
  await expectSignedOut(page);
});

test('two tabs renew an expired marker with one call', async ({ page, context, signInAs }) => {
  const account = await signInAs();
  const tabs = [await openDashboard(page), await openDashboard(await context.newPage())];
  const held = [];
  await context.route('**/trpc/session.refresh*', (route) => held.push(route));
  for (const tab of tabs) {
    await writeStorage(tab, 'localStorage', expired);
    await navigate(tab, '/logs/events');
  }
  const waitingTabs = () => page.evaluate(async () => (await navigator.locks.query()).pending);
  await expect.poll(waitingTabs).toHaveLength(1);
  await expect.poll(() => held).toHaveLength(1);
  const sentAt = Date.now();
  await held[0].continue();

  for (const tab of tabs) await expectPage(tab, '/logs/events', 'Events');
  expect(refreshes(account)).toHaveLength(1);
  await expect
    .poll(async () => (await readStorage(page, 'localStorage')).marker.expiresIn)
    .toBeGreaterThan(sentAt);
});

for (const [fault, role, text] of [
  ['unauthorized', 'status', 'Your session has ended.'],
  ['down', 'alert', 'cannot be reached'],
]) {
  test(`a refresh that fails (${fault}) signs out and says why`, async ({ page, signInAs }) => {
    await signInAs({ faults: { refresh: fault } });
    await openWithTraces(page);
    await writeStorage(page, 'localStorage', expired);
    await navigate(page, '/logs/events');
    await expect(page.getByRole('main').getByRole(role)).toContainText(text);
    await expectSignedOut(page);
  });
}

test('logout cleans every tab and goes to the returned address', async ({
  page,
  context,
  signInAs,
}) => {
  const account = await signInAs({ redirect: '/login?state=bye' });
  const other = await openWithTraces(await context.newPage());
  await openWithTraces(page);
  await button(page, 'Log out').click();

  await expectPage(page, '/login?state=bye', 'Sign in');
  await expectSignedOut(page);
  await expectSignedOut(other);
  expect(await context.cookies()).toEqual([]);
  expect(account.calls).toContain('GET /logout?redirectUri=%2Flogin');
});

for (const [name, profile] of [
  ['the address is not of the web', { redirect: 'javascript:void(0)' }],
  ['the upstream is down', { faults: { logout: 'down' } }],
]) {
  test(`logout cleans up and goes to the sign-in if ${name}`, async ({
    page,
    context,
    signInAs,
  }) => {
    await signInAs(profile);
    await openWithTraces(page);
    await button(page, 'Log out').click();
    await expectPage(page, '/login', 'Sign in');
    await expectSignedOut(page);
    expect(await context.cookies()).toEqual([]);
  });
}

test('a logout that never reached the gateway says so, and can be repeated', async ({
  page,
  context,
  signInAs,
}) => {
  await signInAs();
  await openWithTraces(page);
  await page.route('**/trpc/session.logout*', (route) => route.abort(), { times: 1 });
  await button(page, 'Log out').click();
  await expect(page.getByRole('alert')).toContainText('this browser may still be signed in');
  await expectSignedOut(page);

  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect.poll(() => context.cookies()).toEqual([]);
});

test('a 401 inside a batch signs out every tab', async ({ page, context, signInAs }) => {
  const account = await signInAs();
  const other = await openWithTraces(await context.newPage());
  account.faults.emails = 'unauthorized';
  const batch = page.waitForResponse(/emails\.list/);
  await page.goto('/logs/emails');
  expect((await batch).status()).toBe(207);

  await expectPage(page, '/login?next=%2Flogs%2Femails', 'Sign in');
  await expectSignedOut(page);
  await expectSignedOut(other);
});

test('an upstream that confirms the session but answers 401 elsewhere causes no loop', async ({
  page,
  signInAs,
}) => {
  await signInAs({ faults: { addons: 'unauthorized' } });
  await page.goto('/dashboard');
  await expect(page.getByRole('main').getByRole('status')).toHaveText(
    'Your session has ended. Sign in again.',
  );
  await expect(page).toHaveURL('/login');
});
