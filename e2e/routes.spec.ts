import { flagsOff, test } from './support/foreign-test.ts';
import {
  button,
  expectPage,
  heading,
  link,
  navigate,
  sidebar,
  stopDrawing,
} from './support/shell.ts';
import { expect } from './support/test.ts';

async function expectLayout(page, count) {
  for (const part of [sidebar(page), button(page, 'Log out'), page.getByRole('contentinfo')]) {
    await expect(part).toHaveCount(count);
  }
}

async function expectRedirects(page, rows) {
  await stopDrawing(page);
  for (const [from, to, title] of rows) {
    await navigate(page, from);
    await expectPage(page, to, title, from);
  }
}

test('where each redirect leads someone who is signed in', async ({ page, signInAs }) => {
  await signInAs();
  await page.goto('/');
  await expectPage(page, '/dashboard', 'Dashboard');
  await expectLayout(page, 1);
  await expectRedirects(page, [
    ['/logs', '/logs/emails', 'Email logs'],
    ['/reports', '/reports/threats', 'Threats'],
    ['/toolbox', '/toolbox/general', 'File inspector'],
    ['/settings', '/settings/general', 'General'],
    ['/settings/email-protection', '/settings/email-protection/antimalware', 'Anti-malware'],
    ['/developers', '/developers/get-started', 'Get started'],
    ['/login', '/dashboard', 'Dashboard'],
    ['/authorizing', '/dashboard', 'Dashboard'],
    ['/nowhere', '/404', '404'],
    ['/logs/nowhere', '/404', '404'],
    ['/logs/emails/another-workspace/1', '/404', '404'],
    ['/logs/emails/another-workspace/1/2', '/404', '404'],
    ['/login?next=/logs/events?q=a', '/logs/events?q=a', 'Events'],
    ['/login?next=https://elsewhere.example/logs', '/dashboard', 'Dashboard'],
    ['/login?next=//elsewhere.example/logs', '/dashboard', 'Dashboard'],
    ['/login?next=/%5Celsewhere.example/logs', '/dashboard', 'Dashboard'],
    ['/login?next=/.//elsewhere.example/logs', '/dashboard', 'Dashboard'],
    ['/login?next=javascript:void(0)', '/dashboard', 'Dashboard'],
  ]);
});

test('a section leads to its first allowed page, else home', async ({
  page,
  signInAs,
  startGateway,
}) => {
  await signInAs({ addOns: [] });
  const url = await startGateway(
    flagsOff('DASHBOARD', 'THREATS', 'LOW_PRIORITY', 'SETTINGS', 'TIME_OF_CLICK'),
  );
  await page.goto(`${url}/reports`);
  await expectPage(page, '/reports/auto-remediation', 'Auto remediation');
  const homeward = [
    '/settings',
    '/settings/email-protection',
    '/toolbox',
    '/developers',
    '/login',
    '/',
  ];
  await expectRedirects(
    page,
    homeward.map((path) => [path, '/logs/emails', 'Email logs']),
  );
});

test('someone who is signed in may load the lexicon, and a sign-in that has a state', async ({
  page,
  signInAs,
}) => {
  await signInAs();
  for (const [path, title] of [
    ['/login?state=abc', 'Sign in'],
    ['/lexicon', 'Lexicon'],
  ]) {
    await page.goto(path);
    await expectPage(page, path, title);
    await expectLayout(page, 0);
  }
});

test('the 404 page leads back to the sign-in, or to the dashboard', async ({ page, signInAs }) => {
  await page.goto('/nowhere');
  await expect(heading(page)).toHaveText('page not found');
  await expect(page.getByRole('main')).toContainText(/404.*cannot find way back/);
  await expectLayout(page, 0);
  await link(page, 'go back to the login page').click();
  await expectPage(page, '/login', 'Sign in');
  await expectLayout(page, 0);

  await signInAs();
  await page.goto('/404');
  await expect(link(page, 'go back to the dashboard')).toHaveAttribute('href', '/login');
  await expectPage(page, '/404', '404');
  await expectLayout(page, 0);
  await link(page, 'go back to the dashboard').click();
  await expectPage(page, '/dashboard', 'Dashboard');
});

test('Back returns over a redirect, whether its address was typed or a link', async ({
  page,
  signInAs,
}) => {
  await signInAs();
  await page.goto('/dashboard');
  await link(sidebar(page), 'Toolbox').click();
  await expectPage(page, '/toolbox/general', 'File inspector');
  await page.goto('/reports');
  await expectPage(page, '/reports/threats', 'Threats');
  await page.goBack();
  await expectPage(page, '/toolbox/general', 'File inspector');
  await page.goBack();
  await expectPage(page, '/dashboard', 'Dashboard');
});

test('the waiting screen moves on when the session comes', async ({ page, signInAs }) => {
  const account = await signInAs({ faults: { session: 'unauthorized' } });
  const checks = [];
  await page.route('**/trpc/session.get*', (route) => checks.push(route));
  await page.goto('/authorizing?next=/logs/events');
  await expect.poll(() => checks.length).toBe(1);
  await checks[0].continue();
  await expect.poll(() => checks.length).toBe(2);
  await expect(heading(page)).toHaveText('Signing you in…');
  account.faults = {};
  await checks[1].continue();
  await expectPage(page, '/logs/events', 'Events');
});

test('the waiting screen gives up when none comes, and can try again', async ({
  page,
  signInAs,
}) => {
  await page.goto('/authorizing');
  await expect(heading(page)).toHaveText('Sign-in did not finish');
  await expectLayout(page, 0);
  await expect(link(page, 'Go to the sign-in page')).toHaveAttribute('href', '/login');
  await signInAs();
  await button(page, 'Try again').click();
  await expectPage(page, '/dashboard', 'Dashboard');
});

test('a new path starts at the top with the focus on its heading; a new query does not', async ({
  page,
  signInAs,
}) => {
  await signInAs();
  await page.goto('/logs/emails');
  await page.getByRole('searchbox').focus();
  await page.evaluate(() => {
    document.body.style.minHeight = '5000px';
    window.scrollTo(0, 40);
  });
  await navigate(page, '/logs/emails?q=invoice');
  await expect(page.getByRole('searchbox')).toHaveValue('invoice');
  await expect(heading(page)).not.toBeFocused();
  expect(await page.evaluate(() => window.scrollY)).toBe(40);

  await link(sidebar(page), 'Events').click();
  await expect(heading(page)).toBeFocused();
  expect(await page.evaluate(() => window.scrollY)).toBe(0);

  await navigate(page, '/nowhere');
  await expect(page.getByRole('heading', { name: 'page not found' })).toBeFocused();
});
