import { createHash } from 'node:crypto';
import { emailsContract } from '@mailwarden/contracts';
import { deceptiveLink, makeMbox, makeMessage } from '@mailwarden/testing';
import { beforeAll, expect, test } from 'vitest';
import { describeOnBothEngines } from '../../../testing/engines.ts';
import { type Tenant, useService } from '../../../testing/service.ts';

const invoice = '請求書のご確認';
const meeting = 'Réunion d’équipe';
const discount = "100% off_today'; --";
const fileHash = createHash('sha256').update('figures').digest('hex');

const mail = makeMbox([
  makeMessage({
    subject: invoice,
    from: '"ana@partner.example" <keiri@torihiki.example>',
    html: deceptiveLink,
    headers: [
      'Received: from out.example (out.example. [192.0.2.10]) by mx.google.com with ESMTPS; Mon, 2 Mar 2020 09:30:00 +0000',
    ],
  }),
  makeMessage({
    subject: meeting,
    from: 'Ana Lefèvre <ana@partner.example>',
    to: 'lea@company.example',
  }),
  [
    'From: shop@store.example',
    'To: reader@company.example',
    `Subject: ${discount}`,
    'Message-ID: <Offer-1@store.example>',
    'Content-Type: text/csv',
    'Content-Disposition: attachment; filename="Prices.csv"',
    'Content-Transfer-Encoding: base64',
    '',
    `${btoa('figures')}\n`,
  ].join('\n'),
]);

describeOnBothEngines((location) => {
  const service = useService(location);
  let user: Tenant;
  beforeAll(async () => {
    user = await service.tenant();
    await user.importFile(mail);
  });

  test.each([
    ['', [invoice, meeting, discount]],
    ['請求', [invoice]],
    ["EQUIPE d'équipe reunion", [meeting]],
    ['ｒｅｕｎｉｏｎ', [meeting]],
    ['"équipe réunion"', []],
    ['lefevre', [meeting]],
    ['lea@company', [meeting]],
    ['%', [discount]],
    ['_', [discount]],
    ['\\', []],
    ["today';", [discount]],
    ['a\0b', []],
    ['from:ana@partner.example', [invoice, meeting]],
    ['from:=ana@partner.example', [meeting]],
    ['-to:lea', [invoice, discount]],
    ['subject:=réunion', []],
    ['domain:=store.example,torihiki[.]example', [invoice, discount]],
    ['ip:192.0.2.0/28', [invoice]],
    ['ip:2001:db8::/32', []],
    ['-ip:192.0.2.10', [meeting, discount]],
    ['url:=hxxps://collect[.]example/a', [invoice]],
    ['attachment:prices', [discount]],
    [`hash:=${fileHash}`, [discount]],
    ['messageId:=<offer-1@store.example>', [discount]],
    ['verdict:phishing,malware', [invoice]],
    ['verdict:legit -attachment:.csv', [meeting]],
  ])('finds %j', async (query, subjects) => {
    const found = await user.search(query);
    expect(found.map(({ subject }) => subject).sort()).toEqual(subjects.toSorted());
  });

  test.each([
    [{ query: 'x colour:red' }, 'SEARCH_UNKNOWN_CRITERIA', 'characters 3 to 12'],
    [{ query: 'x'.repeat(2001) }, 'SEARCH_TOO_LONG', 'query'],
    [{ page: 0 }, 'INVALID_INPUT', 'page'],
    [{ since: 'yesterday' }, 'INVALID_INPUT', 'since'],
  ])('refuses a wrong request, case %#', async (input, code, reason) => {
    await expect(user.call(emailsContract.list, input)).rejects.toMatchObject({
      status: 400,
      code,
      reason: expect.stringContaining(reason),
    });
  });

  test.each([
    { until: '0000-01-01T00:00:00+23:00' },
    { since: '9999-12-31T23:59:59-23:00' },
    { page: 1_000_000, perPage: 500 },
  ])('finds nothing far out, at %j', async (input) => {
    expect((await user.call(emailsContract.list, input)).items).toEqual([]);
  });

  test('pages under a frozen end miss and repeat nothing while mail arrives', async () => {
    const reader = await service.tenant();
    await reader.importFile(makeMbox(Array.from({ length: 5 }, () => makeMessage())));
    const first = await reader.call(emailsContract.list, { perPage: 3 });
    await reader.importFile(makeMessage({ subject: 'Later' }));
    const second = await reader.call(emailsContract.list, {
      perPage: 3,
      page: 2,
      until: first.until,
    });

    expect(second.total).toBe(5);
    expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(5);
    expect((await reader.search())[0].subject).toBe('Later');
  });

  test('details give the reasons, and the Date header as the time sent', async () => {
    const [{ id }] = await user.search('請求');
    expect(await user.call(emailsContract.get, { id })).toMatchObject({
      verdict: 'phishing',
      source: 'import',
      sentAt: '2020-03-02T09:30:00.000Z',
      clientIp: '192.0.2.10',
      reasons: expect.arrayContaining([expect.objectContaining({ code: 'linkTextMismatch' })]),
    });
  });

  test('another workspace sees none of it', async () => {
    const stranger = await service.tenant();
    const [{ id }] = await user.search();
    expect(await stranger.search()).toEqual([]);
    await expect(stranger.call(emailsContract.get, { id })).rejects.toMatchObject({ status: 404 });
    await expect(user.call(emailsContract.get, { id: 'x' })).rejects.toMatchObject({ status: 404 });
  });
});
