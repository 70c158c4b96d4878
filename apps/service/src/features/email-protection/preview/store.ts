import type { MailFacts, Verdict } from '@mailwarden/validation';
import { type RawBuilder, sql } from 'kysely';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { type Sieve, sieveOfOrigins } from '../../allow-block-list/marks.ts';

/** The rows that a change may concern, and the senders that the lists can tell apart. */
export interface Scope {
  workspaceId: string;
  since: Date;
  verdicts?: Verdict[];
  senders?: Sieve;
  onlyFoundInSpam?: boolean;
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
  return sql`${sql.ref(column)} = any(${`{${marks.join()}}`}::integer[])`;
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

function emailsIn(scope: Scope): RawBuilder<unknown> {
  const { workspaceId, since, verdicts, senders, onlyFoundInSpam, listed } = scope;
  return sql`(
    select id, received_at, subject, from_address, recipient,
      verdict, fraud_type, spam_level, low_priority_class, is_sender_confirmed, found_in_spam,
      ${blur('fromAddress', 'from', listed)} as "from",
      ${blur('envelopeSender', 'envelope', listed)} as envelope_sender,
      case when ${isWithin(listed.ips)} then client_ip end as client_ip
    from emails
    where workspace_id = ${workspaceId} and received_at >= ${since}
      and ${verdicts ? sql`verdict = any(${verdicts}::verdict[])` : sql`true`}
      and ${onlyFoundInSpam ? sql`found_in_spam` : sql`true`}
      and ${senders ? passes(senders) : sql`true`}
  ) as email`;
}

const facts = sql`verdict, fraud_type, spam_level, low_priority_class, is_sender_confirmed,
  found_in_spam, "from", envelope_sender, client_ip`;
const signature = sql`row(${facts})::text`;

/** The planner expects about as many cohorts as rows, and would not share the pass among workers. */
const planning = sql`select set_config('parallel_tuple_cost', '0', true),
  set_config('work_mem', '64MB', true), set_config('jit', 'off', true)`;

/** One view of the log and the rules, for all the statements of a replay. */
export function inReplay<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return inTransaction(db, async (tx) => {
    await sql`set transaction isolation level repeatable read, read only`.execute(tx);
    await planning.execute(tx);
    return work(tx);
  });
}

export async function listCohorts(tx: Db, scope: Scope): Promise<Cohort[]> {
  const { rows } = await sql<Cohort>`
    select ${facts}, ${signature} as signature, count(*)::int
    from ${emailsIn(scope)} group by ${facts}`.execute(tx);
  return rows;
}

/** A signature is slow to write, so cheaper tests leave out what they can. */
function narrow(scope: Scope, cohorts: Cohort[]): Scope {
  const areListed = cohorts.every((each) => each.from ?? each.envelopeSender ?? each.clientIp);
  return {
    ...scope,
    verdicts: [...new Set(cohorts.map(({ verdict }) => verdict))],
    onlyFoundInSpam: cohorts.every(({ foundInSpam }) => foundInSpam),
    senders: scope.senders ?? (areListed ? sieveOfOrigins(cohorts) : undefined),
  };
}

/** Newest first. */
export async function listEmails(
  tx: Db,
  scope: Scope,
  cohorts: Cohort[],
  { limit, offset }: { limit: number; offset: number },
): Promise<CohortEmail[]> {
  const signatures = cohorts.map((cohort) => cohort.signature);
  // Under `= any`, PostgreSQL would search each array of marks from end to end for every row.
  const { rows } = await sql<CohortEmail>`
    select id, received_at, subject, from_address as "from", recipient as "to",
      ${signature} as signature
    from ${emailsIn(narrow(scope, cohorts))}
    where (${signature} in (select unnest(${signatures}::text[]))) is true
    order by received_at desc, id desc limit ${limit} offset ${offset}`.execute(tx);
  return rows;
}
