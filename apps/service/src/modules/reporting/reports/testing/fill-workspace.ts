import { fraudTypes, lowPriorityClasses, spamLevels, verdicts } from '@mailwarden/domain';
import { sql } from 'kysely';
import { type Db, inTransaction } from '../../../../platform/database/database.ts';
import { advanceClock } from '../../../../platform/logs/clock.ts';
import { logArrivals, toArrival } from '../../../../testing/log-rows.ts';
import { refreshInboxThreats } from '../../../messages/inbox-threat-store.ts';
import type { JudgedArrival } from '../../../pipeline/stages/decide.ts';

const dayMs = 86_400_000;

export const simulationSender = 'domain0.example';

function pick<Item>(items: readonly Item[], seed: number): Item {
  return items[seed % items.length] as Item;
}

/** Each trait turns on a different prime, so that every two meet in some message. */
function arrivalAt(place: number, count: number): JudgedArrival {
  const verdict = pick(verdicts, place);
  const arrival = toArrival({
    verdict,
    // Numbers the rows, for the statements below.
    size: place,
    // Past the end of retention too, but never near it.
    receivedAt: new Date(
      Date.now() - (place % 19 === 18 ? 95 : 0.01 + 88 * (place / count) ** 2) * dayMs,
    ),
    recipient: `person${(place * place) % 13}@company.example`,
    from: { name: '', address: `sender${(place * place) % 29}@domain${place % 2}.example` },
    subject: `Offer, "number" ${place % 23}`,
  });
  const kind = {
    fraudType: verdict === 'spearPhishing' ? pick(fraudTypes, Math.floor(place / 7)) : null,
    spamLevel: verdict === 'spam' ? pick(spamLevels, place) : null,
    lowPriorityClass: verdict === 'lowPriority' ? pick(lowPriorityClasses, place) : null,
  };
  const found = {
    role: pick(['inbox', 'spam', 'inbox'] as const, place),
    isNew: false,
    bytes: new Uint8Array(),
  };
  const origin = place % 11 === 0 ? ({ source: 'import' } as const) : { found };
  return { ...arrival, ...origin, analysis: { ...arrival.analysis, ...kind } };
}

async function fill(db: Db, workspaceId: string, count: number): Promise<void> {
  const arrivals = Array.from({ length: count }, (_, place) => arrivalAt(place, count));
  await logArrivals(db, workspaceId, arrivals);
  const own = sql`emails.workspace_id = ${workspaceId}`;
  const nth = (...values: (string | boolean)[]): unknown =>
    sql`(array[${sql.join(values.map((value) => sql.lit(value)))}])[1 + size / 5 % ${sql.lit(values.length)}]`;
  const statements = [
    sql`insert into mailboxes (workspace_id, address) select distinct workspace_id, recipient from emails where ${own}`,
    sql`insert into mailbox_items (workspace_id, mailbox_id, key, folder, role, content_hash)
        select emails.workspace_id, mailboxes.id, size, 'Folder', ${nth('inbox', 'spam')}, content_hash
        from emails join mailboxes on (address, mailboxes.workspace_id) = (recipient, emails.workspace_id)
        where ${own} and source = 'mailbox'`,
    sql`insert into remediations (id, workspace_id, position, started_at, origin, action, cause, cause_detail, subject, from_address, verdict)
        select id, workspace_id, size, received_at, ${nth('auto', 'auto', 'auto', 'auto', 'manual')}, 'moveToTrash',
          ${nth('indicator', 'confirmedThreat')}, '', subject, from_address, verdict
        from emails where ${own} and size % 5 = 0`,
    sql`insert into message_actions (workspace_id, remediation_id, email_id, content_hash, message_id, received_at, recipient,
          from_address, subject, folded_recipient, folded_from, folded_subject, status, was_read, finished_at)
        select workspace_id, id, id, content_hash, '', received_at, recipient, from_address, subject, '', '', '',
          ${nth('done', 'done', 'failed', 'done', 'done', 'proposed', 'done')}, ${nth(true, false, false)},
          received_at + size * size * interval '1 second'
        from emails where ${own} and size % 5 = 0`,
    sql`insert into email_remediations
        select id, workspace_id, case when origin = 'auto' then 'autoRemediated'
          when verdict = 'malware' then 'manuallyRemediated' else 'notRemediated' end
        from remediations where workspace_id = ${workspaceId} and done > 0`,
    sql`insert into email_remediations select id, workspace_id, 'notRemediated' from emails where ${own} and size % 5 = 2`,
    sql`insert into list_entries (workspace_id, list, kind, value, first_key, last_key, note, folded_note, is_simulation)
        select ${workspaceId}, 'allow', 'domain', name, name, name, '', '', name = ${simulationSender}
        from unnest(array['domain0.example', 'domain1.example']) as name`,
    sql`update emails set decided_by = 'allowList', list_entry = folded_domain where ${own} and size % 3 = 0`,
    sql`insert into time_of_click (workspace_id, position, clicked_at, recipient, url, domain, subject, from_address,
          folded_subject, folded_from, verdict, status)
        select workspace_id, size, received_at, recipient, 'https://link.example/', 'link.example', '', '', '', '',
          ${nth('clean', 'doubtful', 'malicious', 'clean')}, ${nth('visited', 'warningVisited', 'warningNotVisited')}
        from emails where ${own} and size % 5 = 1`,
    sql`with clusters as (
          insert into reported_emails (workspace_id, position, reported_at, subject, from_address, folded_subject, folded_from, status)
          select workspace_id, size, received_at, subject, from_address, '', '', ${nth('open', 'closed')}
          from emails where ${own} and size < 18 returning *)
        insert into email_reports (workspace_id, cluster_id, reporter, reported_by, reported_at)
        select workspace_id, id, 'reader@company.example', 'user', reported_at from clusters`,
  ];
  for (const statement of statements) await statement.execute(db);
  refreshInboxThreats(db, workspaceId, arrivals);
  for (const log of ['remediations', 'timeOfClick', 'reportedEmails'] as const) {
    await advanceClock(workspaceId, log, count).execute(db);
  }
}

/**
 * Mail of every kind and age, with its mailboxes, remediations, reports and clicks. In one
 * transaction, or the service's retention could take an old row away between two statements.
 */
export function fillWorkspace(db: Db, workspaceId: string, count: number): Promise<void> {
  return inTransaction(db, (tx) => fill(tx, workspaceId, count));
}
