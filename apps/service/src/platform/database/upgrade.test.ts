import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentHash } from '@mailwarden/analysis';
import {
  emailsContract,
  feedContract,
  indicatorsContract,
  mailboxesContract,
  remediationsContract,
} from '@mailwarden/contracts';
import { makeMessage } from '@mailwarden/testing';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { openMaildirStore } from '../../connectors/testing/maildir-store.ts';
import { describeOnPostgres, logger } from '../../testing/engines.ts';
import { useService } from '../../testing/service.ts';
import { migrate } from './migrate.ts';
import { openPostgres } from './postgres.ts';

const workspaceId = '11111111-1111-4111-8111-111111111111';
const source = makeMessage({ subject: 'Minutes' });
const hash = contentHash(Buffer.from(source));

/** As the first release wrote them. */
const rows = `
insert into workspaces (id, name) values ('${workspaceId}', 'Old');
insert into log_clocks values ('${workspaceId}', 'emails', 1);
insert into mailboxes (workspace_id, address, revision) values ('${workspaceId}', 'ana@company.example', '1,2');
insert into mailbox_items select workspace_id, id, 'one', 'INBOX', '${hash}' from mailboxes;
insert into emails (workspace_id, position, received_at, verdict, size, folded_subject, folded_from,
  folded_from_name, folded_recipient, folded_domain, action, content_hash, recipient, source, subject,
  from_address, from_name, attachment_hashes, folded_message_id, folded_filenames, folded_hashes, folded_urls, pairs)
values ('${workspaceId}', 1, now() - interval '1 day', 'legit', 1, 'minutes', 'a@supplier.example', '',
  'ana@company.example', 'supplier.example', 'noAction', '${hash}', 'ana@company.example', 'mailbox', 'Minutes',
  'a@supplier.example', '', '{}', '', '', '', e'\\nhttps://files.later.example/a?b\\n', '{}');
insert into email_findings select id, '{"reasons": []}' from emails;`;

/** As the second release wrote them. */
const laterRows = `
insert into remediations (workspace_id, position, started_at, origin, action, cause, cause_detail,
  subject, from_address, verdict, done, read)
values ('${workspaceId}', 1767323045000007, now(), 'auto', 'moveToSpam', 'indicator', 'old[.]example',
  'Earlier', 'a@supplier.example', 'phishing', 3, 1);`;

const releasedWorkspaceId = '22222222-2222-4222-8222-222222222222';
const wrappedLink = 'https://linkprotect.cudasvc.com/url?a=https%3A%2F%2Fold.example%2Fb';
const releasedFindings = JSON.stringify({
  sentAt: null,
  messageId: null,
  returnPath: null,
  headerTo: [],
  cc: [],
  replyTo: [],
  attachments: [],
  headers: [],
  authentication: { spf: 'pass', dkim: 'pass', dmarc: 'pass', checkedBy: 'mx.google.com' },
  links: [
    { url: 'https://old.example/a', text: null },
    { url: wrappedLink, text: null },
  ],
});

/** As the release with migration 0012 wrote them. Each subject lists its row's reasons. */
const releasedRows = `
insert into workspaces (id, name) values ('${releasedWorkspaceId}', 'Released');
insert into log_clocks values ('${releasedWorkspaceId}', 'emails', 9);
insert into emails
select copy.* from emails, unnest(array['nothingSuspicious', 'fileEncrypted filePastLimits', 'fileUnreadable',
    'messageTooLarge', 'messageTooComplex', 'tooManyLinks', 'engineUnavailable', 'engineIncomplete']) as codes,
  jsonb_populate_record(emails, jsonb_build_object('id', gen_random_uuid(),
    'workspace_id', '${releasedWorkspaceId}', 'content_hash', codes, 'subject', codes)) as copy;
insert into email_findings
select id, '${releasedFindings}' || jsonb_build_object('reasons', (
  select jsonb_agg(jsonb_build_object('code', code, 'tone', 'caution', 'params', '{}'::jsonb))
  from string_to_table(subject, ' ') as code))
from emails where workspace_id = '${releasedWorkspaceId}';`;

describeOnPostgres((location) => {
  const home = () => join(location.dataFolder, 'maildir', workspaceId, 'ana@company.example');
  beforeAll(async () => {
    const { pool, close } = await openPostgres(location.url, logger);
    await migrate(pool, { upTo: '0005-toolbox' });
    await pool.query(rows);
    await migrate(pool, { upTo: '0010-reports' });
    await pool.query(laterRows);
    await migrate(pool, { upTo: '0012-threats' });
    await pool.query(releasedRows);
    await close();
    mkdirSync(join(home(), 'new'), { recursive: true });
    writeFileSync(join(home(), 'new', 'one'), source);
  });
  const service = useService(location);

  test('mail that the first release logged is whole, and can be rejudged and remediated', async () => {
    const user = await service.tenant({ workspaceId });
    const [email] = await user.search();
    expect(email).toMatchObject({
      subject: 'Minutes',
      remediation: 'notRemediated',
      isInInbox: true,
    });
    expect((await user.call(mailboxesContract.getOverview)).connections).toMatchObject([
      { provider: 'maildir' },
    ]);

    await user.call(indicatorsContract.add, { entries: ['later.example'] });
    await user.call(remediationsContract.create, {
      target: { kind: 'emails', ids: [email.id] },
      action: 'moveToSpam',
    });
    await expect
      .poll(user.search)
      .toMatchObject([{ verdict: 'phishing', remediation: 'manuallyRemediated' }]);
    expect(openMaildirStore(home()).inspect()).toMatchObject([{ folder: 'Junk' }]);
  });

  test('released rows get their gaps from their reasons, and open with the newer fields', async () => {
    const user = await service.tenant({ workspaceId: releasedWorkspaceId });
    const gaps = (await user.search()).map(({ subject, unscanned }) => [subject, unscanned]);
    expect(Object.fromEntries(gaps)).toEqual({
      nothingSuspicious: [],
      'fileEncrypted filePastLimits': ['encrypted', 'limit'],
      fileUnreadable: ['damaged'],
      messageTooLarge: ['limit'],
      messageTooComplex: ['limit'],
      tooManyLinks: ['limit'],
      engineUnavailable: ['engine'],
      engineIncomplete: ['engine'],
    });
    const [{ id }] = await user.search('unscanned:damaged');
    expect(await user.call(emailsContract.get, { id })).toMatchObject({
      via: null,
      authentication: { checkedBy: 'mx.google.com', unverifiedServer: null },
      links: [
        { url: 'https://old.example/a', target: null },
        { url: wrappedLink, target: 'https://old.example/b' },
      ],
    });
  });

  test('a row without a gap was not rewritten', async () => {
    const { rows: untouched } = await sql`
      select subject from emails join email_findings on email_id = id
      where workspace_id = ${releasedWorkspaceId} and emails.xmin = email_findings.xmin`.execute(
      service.db,
    );
    expect(untouched).toEqual([{ subject: 'nothingSuspicious' }]);
  });

  test('a remediation that had finished is in the feed', async () => {
    const user = await service.tenant({ workspaceId });
    expect((await user.call(feedContract.autoRemediations, user)).result.campaigns).toMatchObject([
      { date: '2026-01-02T03:04:05.000007Z', nb_messages_remediated_unread: 2 },
    ]);
  });
});
