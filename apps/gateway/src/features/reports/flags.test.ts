import { reportExports, securityAwarenessContract } from '@mailwarden/contracts';
import { expect, test } from 'vitest';
import { answerJson, startTestGateway } from '../../testing/gateway.ts';

const now = new Date().toISOString();
const report = { since: now, until: now, figures: [], timelines: [], breakdowns: [] };
const off = { IS_ACTIVE: false };

test('what is switched off is neither counted nor scheduled', async () => {
  const flags = { REPORTED_EMAILS: off, TIME_OF_CLICK: off, ADDED_VALUE: off };
  const gateway = await startTestGateway({ FEATURE_FLAGS: JSON.stringify(flags) });
  const attention = ['threatsInInbox', 'openReports'].map((name) => ({
    name,
    count: 3,
    search: null,
  }));
  const setUp = {
    hasMail: true,
    hasDomains: true,
    hasMailboxes: true,
    isProtecting: true,
    hasColleagues: true,
  };
  gateway.answers.set(
    '/dashboard',
    answerJson(200, { ...report, attention, setUp, campaigns: [] }),
  );
  gateway.answers.set('/reports/threats', answerJson(200, report));

  const dashboard = await (await gateway.fetch('/api/v1/dashboard')).json();
  expect(dashboard.attention).toEqual([attention[0]]);

  gateway.answers.set('/dashboard/attention', answerJson(200, { attention }));
  const part = await (await gateway.fetch('/api/v1/dashboard/attention')).json();
  expect(part.attention).toEqual([attention[0]]);

  for (const path of [
    '/reports/threats?withClicks=true',
    `${reportExports.threats.path}?format=csv`,
    `${securityAwarenessContract.export.path}?format=csv`,
  ]) {
    await gateway.fetch(`/api/v1${path}`);
    expect(gateway.calls.at(-1).url).toMatch(new RegExp(`${path.split('?')[0]}.*withClicks=false`));
  }

  const refusal = await gateway.fetch('/api/v1/report-schedules', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      report: 'addedValue',
      frequency: 'daily',
      recipients: ['a@company.example'],
    }),
  });
  expect((await refusal.json()).error).toMatchObject({
    code: 'FEATURE_DISABLED',
    reason: 'ADDED_VALUE',
  });
});
