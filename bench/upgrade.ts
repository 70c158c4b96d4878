// Fills a database with rows as the release (migration 0012) wrote them, and measures the built
// service's first start on it. Linux only:
// node --import ./scripts/register-typescript.js bench/upgrade.ts postgres|embedded ROWS
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '@mailwarden/server';
import { postgres, startRealServer } from '@mailwarden/testing';
import { openEmbedded } from '../apps/service/src/platform/database/embedded/embedded.ts';
import type { Pool } from '../apps/service/src/platform/database/engine.ts';
import { migrate } from '../apps/service/src/platform/database/migrate.ts';
import { openPostgres } from '../apps/service/src/platform/database/postgres.ts';
import { serve } from '../e2e/support/command.ts';
import { adminEnvironment } from '../e2e/support/site.ts';

const rowsPerBatch = 10_000;

/** Text that does not compress, as a signature does not. */
const noise = `
create function noise(seed text, blocks integer) returns text language sql immutable
  return (select string_agg(encode(sha512((seed || n)::bytea), 'base64'), '') from generate_series(1, blocks) as n)`;

const headers = `(
  select jsonb_agg(jsonb_build_object('name', name, 'value', value)) from (
    select 'Received', format('from mail%s.%s ([192.0.2.%s]) by mx.company.example with ESMTPS id %s; Mon, 02 Mar 2020 09:30:00 +0000', hop, domain, hop, left(hash, 8 * hop))
    from generate_series(1, 4) as hop
    union all select name, 'v=1; a=rsa-sha256; c=relaxed/relaxed; d=' || domain || '; b=' || noise(hash || name, 5)
    from unnest(array['DKIM-Signature', 'ARC-Seal', 'ARC-Message-Signature']) as name
    union all select 'X-Header-' || place, subject from generate_series(1, 15) as place
  ) as header (name, value))`;

/**
 * Half are imported. One content in ten has three recipients, one in ten is spam, one in fifty has
 * a gap, and one in seven a file. Each has 22 headers and up to eight links.
 */
const insertRows = `
with mail as materialized (
  select n, gen_random_uuid() as id, workspaces.id as workspace_id, content, hash, domain, subject,
    'sender' || content % 7 || '@' || domain as sender, 'user' || n % 2000 || '@company.example' as recipient,
    case content % 10 when 3 then 'spam' when 4 then 'lowPriority' else 'legit' end::verdict as verdict,
    case when n / 12 % 2 = 0 then 'mailbox' else 'import' end as source,
    case when content % 7 = 0 then array[hash] else '{}' end as files,
    array(select format('https://www.%s/page%s/%s?from=mail', domain, place, left(hash, 12))
      from generate_series(1, content % 9) as place) as urls
  from workspaces, generate_series($1::integer, $2::integer) as n,
    lateral (select n / 12 * 10 + least(n % 12, 9)) as contents (content),
    lateral (select encode(sha256(content::text::bytea), 'hex'), 'company' || content % 5003 || '.example',
      'About order ' || content || ' and its delivery') as parts (hash, domain, subject)
), logged as (
  insert into emails (id, workspace_id, position, received_at, verdict, spam_level, low_priority_class, size,
    folded_subject, folded_from, folded_from_name, folded_recipient, folded_domain, action, content_hash, recipient,
    source, subject, from_address, from_name, attachment_hashes, folded_message_id, folded_filenames, folded_hashes,
    folded_urls, pairs, is_sender_confirmed)
  select id, workspace_id, n + 1, now() - interval '80 days' + n * interval '1 second', verdict,
    case verdict when 'spam' then 'medium' end, case verdict when 'lowPriority' then 'newsletter' end, 20000,
    lower(subject), sender, 'a sender', recipient, domain, 'noAction', hash, recipient,
    source, subject, sender, 'A Sender', files, left(hash, 24) || '@' || domain, '', array_to_string(files, chr(10)),
    chr(10) || array_to_string(urls, chr(10)) || chr(10), '{}', true
  from mail
), traced as (
  insert into email_traces (email_id, workspace_id, marks, sketch)
  select id, workspace_id, array(select trace_mark(trace) from unnest(urls || files || domain) as trace),
    to_jsonb(array(select hashint4(content * 128 + token) from generate_series(1, 128) as token order by 1))
  from mail where source = 'mailbox'
)
insert into email_findings
select id, '{"sentAt": null, "returnPath": null, "headerTo": [], "cc": [], "replyTo": [], "attachments": [],
    "authentication": {"spf": "pass", "dkim": "pass", "dmarc": "pass", "checkedBy": "mx.company.example"}}'::jsonb
  || jsonb_build_object('messageId', left(hash, 24) || '@' || domain, 'headers', ${headers},
    'links', array(select jsonb_build_object('url', url, 'text', 'Read more') from unnest(urls) as url),
    'reasons', jsonb_build_array(
      jsonb_build_object('code', 'authenticated', 'params', jsonb_build_object('domain', domain),
        'tone', case verdict when 'spam' then 'neutral' else 'reassuring' end),
      case
        when verdict = 'spam' then '{"code": "loudText", "tone": "threat", "params": {}}'
        when verdict = 'lowPriority' then '{"code": "bulkMail", "tone": "neutral", "params": {"header": "List-Id"}}'
        when content % 50 = 0 then '{"code": "tooManyLinks", "tone": "caution", "params": {}}'
        else '{"code": "nothingSuspicious", "tone": "reassuring", "params": {}}' end::jsonb))
from mail`;

const insertKnowledge = `
insert into corrections
select emails.workspace_id, content_hash,
  '{"verdict": "legit", "fraudType": null, "spamLevel": null, "lowPriorityClass": null}',
  jsonb_build_object('verdict', verdict, 'fraudType', null, 'spamLevel', spam_level, 'lowPriorityClass', null,
    'sketch', sketch, 'senderAddress', from_address, 'isSenderConfirmed', true), 'analyst@company.example', now()
from emails join email_traces on email_id = id where verdict = 'spam' limit 1000;
insert into indicators (workspace_id, kind, value, added_by, added_at)
select id, 'domain', 'threat' || n || '.example', 'analyst@company.example', now()
from workspaces, generate_series(1, 10000) as n`;

async function loadReleasedRows(pool: Pool, count: number): Promise<void> {
  await migrate(pool, { upTo: '0012-threats' });
  await pool.query(`set jit = off; insert into workspaces (name) values ('Released'); ${noise}`);
  // It is built much faster at once.
  const { rows } = await pool.query(`select pg_get_indexdef('emails_by_text'::regclass) as text`);
  await pool.query('drop index emails_by_text');
  for (let first = 0; first < count; first += rowsPerBatch)
    await pool.query(insertRows, [first, Math.min(first + rowsPerBatch, count) - 1]);
  const [{ text }] = rows as [{ text: string }];
  for (const step of [insertKnowledge, text, 'vacuum (analyze)', 'checkpoint'])
    await pool.query(step);
}

/** Whatever it prints, even if a file or a process goes while it looks. */
const output = (program: string, ...args: string[]): Promise<string> =>
  new Promise((resolve) => execFile(program, args, (_, stdout) => resolve(stdout)));

const diskMiB = async (folder: string): Promise<number> =>
  Number.parseInt(await output('du', '-sm', folder), 10);

/** Of all the children of a process that run this, in a field of their `/proc` status. */
async function memoryMiB(parent: number, pattern: string, field: string): Promise<number> {
  const pids = (await output('pgrep', '-P', String(parent), '-f', pattern)).match(/\d+/g) ?? [];
  let total = 0;
  for (const pid of pids) {
    const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
    total += Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0);
  }
  return Math.round(total / 1024);
}

async function measure(url: string | undefined, dataFolder: string, count: number): Promise<void> {
  const logger = createLogger('silent');
  const engine = url ? await openPostgres(url, logger) : await openEmbedded(dataFolder, logger);
  await loadReleasedRows(engine.patientPool, count);
  const [shown] = (await engine.pool.query('show data_directory')).rows as [
    { data_directory: string },
  ];
  await engine.close();
  const folder = url ? shown.data_directory : dataFolder;
  const postmaster =
    url && Number.parseInt(await readFile(join(folder, 'postmaster.pid'), 'utf8'), 10);

  const diskBefore = await diskMiB(folder);
  const peak = { node: 0, backends: 0, disk: 0 };
  const startedAt = performance.now();
  const starting = serve(['service', '--data', dataFolder], {
    ...adminEnvironment,
    MAILWARDEN_SECRET: 'a secret only for this benchmark',
    ...(url && { DATABASE_URL: url }),
  });
  const ready = starting.then(() => (performance.now() - startedAt) / 1000);
  let seconds: number | undefined;
  while (seconds === undefined) {
    seconds = await Promise.race([ready, sleep(500, undefined)]);
    peak.node = Math.max(peak.node, await memoryMiB(process.pid, 'mailwarden.js', 'VmHWM'));
    peak.disk = Math.max(peak.disk, await diskMiB(folder));
    // Without the shared buffers, whose size is a setting.
    if (postmaster)
      peak.backends = Math.max(peak.backends, await memoryMiB(postmaster, 'postgres', 'RssAnon'));
  }
  await (await starting).stop();
  console.log('Seconds until the service is ready, and MiB:');
  console.log({ count, seconds, peak, diskBefore, diskAfter: await diskMiB(folder) });
}

const [engineName, size = '1000000'] = process.argv.slice(2);
const server = engineName === 'embedded' ? undefined : await startRealServer(postgres);
if (server === null) throw new Error('This benchmark needs PostgreSQL');
const dataFolder = await mkdtemp(join(tmpdir(), 'mailwarden-bench-'));
try {
  await measure(server?.url, dataFolder, Number(size));
} finally {
  await Promise.all([server?.stop(), rm(dataFolder, { recursive: true })]);
}
