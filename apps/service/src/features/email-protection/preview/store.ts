import type { MailFacts, Verdict } from '@mailwarden/validation';
import { type RawBuilder, sql } from 'kysely';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { Sieve } from '../../allow-block-list/marks.ts';

/** The rows that a change may concern, and the senders that the lists can tell apart. */
export interface Scope {
  workspaceId: string;
  since: Date;
  verdicts?: Verdict[];
  senders?: Sieve;
  listed: Sieve;
}

/** Emails that every decision treats alike. */
export interface Cohort extends MailFacts {
  signature: string;
  count: number;
}

export interface CohortEmail {
  id: string;
  signature: string;
  receivedAt: Date;
  subject: string;
  from: string;
  to: string;
}

type Test = RawBuilder<boolean>;

function isAmong(column: string, marks: number[]): Test {
  if (marks.length === 0) return sql`false`;
  return sql`${sql.ref(column)} = any(${marks}::integer[])`;
}

function isWithin(ips: string[]): Test {
  if (ips.length === 0) return sql`false`;
  return sql`client_ip <@ ${`{${ips.join()}}`}::ip_multirange`;
}

function passes({ addresses, domains, ips }: Sieve): Test {
  return sql`(${isAmong('fromMark', addresses)} or ${isAmong('envelopeMark', addresses)}
    or ${isAmong('fromDomainMark', domains)} or ${isAmong('envelopeDomainMark', domains)}
    or ${isWithin(ips)})`;
}

/** As much of a sender as the lists can tell apart: its address, its domain alone, or nothing. */
function blur(column: string, name: 'from' | 'envelope', listed: Sieve): RawBuilder<string | null> {
  return sql`case
    when ${isAmong(`${name}Mark`, listed.addresses)} then ${sql.ref(column)}
    when ${isAmong(`${name}DomainMark`, listed.domains)}
      then '@' || split_part(${sql.ref(column)}, '@', -1)
  end`;
}

function emailsIn({ workspaceId, since, verdicts, senders, listed }: Scope): RawBuilder<unknown> {
  return sql`(
    select id, received_at, subject, from_address, recipient,
      verdict, fraud_type, spam_level, low_priority_class, is_sender_confirmed, found_in_spam,
      ${blur('fromAddress', 'from', listed)} as "from",
      ${blur('envelopeSender', 'envelope', listed)} as envelope_sender,
      case when ${isWithin(listed.ips)} then client_ip end as client_ip
    from emails
    where workspace_id = ${workspaceId} and received_at >= ${since}
      and ${verdicts ? sql`verdict = any(${verdicts}::verdict[])` : sql`true`}
      and ${senders ? passes(senders) : sql`true`}
  ) as email`;
}

const facts = sql`verdict, fraud_type, spam_level, low_priority_class, is_sender_confirmed,
  found_in_spam, "from", envelope_sender, client_ip`;
const signature = sql`row(${facts})::text`;

/** One view of the log for all of a replay's statements, which is planned for few cohorts. */
export function inReplay<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return inTransaction(db, async (tx) => {
    await sql`set transaction isolation level repeatable read, read only`.execute(tx);
    await sql`select set_config('jit', 'off', true), set_config('work_mem', '64MB', true)`.execute(
      tx,
    );
    return work(tx);
  });
}

export async function listCohorts(tx: Db, scope: Scope): Promise<Cohort[]> {
  const { rows } = await sql<Cohort>`
    select ${facts}, ${signature} as signature, count(*)::int
    from ${emailsIn(scope)} group by ${facts}`.execute(tx);
  return rows;
}

/** Newest first. */
export async function listEmails(
  tx: Db,
  scope: Scope,
  cohorts: Cohort[],
  { limit, offset }: { limit: number; offset: number },
): Promise<CohortEmail[]> {
  const verdicts = [...new Set(cohorts.map(({ verdict }) => verdict))];
  const { rows } = await sql<CohortEmail>`
    select id, received_at, subject, from_address as "from", recipient as "to",
      ${signature} as signature
    from ${emailsIn({ ...scope, verdicts })}
    where ${signature} = any(${cohorts.map((cohort) => cohort.signature)}::text[])
    order by received_at desc, id desc limit ${limit} offset ${offset}`.execute(tx);
  return rows;
}
