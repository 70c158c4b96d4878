import type { MailFacts, Verdict } from '@mailwarden/domain';
import { type RawBuilder, sql } from 'kysely';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { hashOfNetwork } from '../rules/list-match-store.ts';
import { type ListPrefilter, type Prefilter, prefilterOfOrigins } from '../rules/sender-hashes.ts';
import { bitmapOf } from './bitmap.ts';

/** The rows that a change may concern, and the senders that the lists can tell apart. */
export interface Scope {
  workspaceId: string;
  since: Date;
  verdicts?: Verdict[];
  senders?: Prefilter;
  onlyFoundInSpam?: boolean;
  listed: ListPrefilter;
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

function isAmong(column: string, hashes: number[]): Test {
  if (hashes.length === 0) return sql`false`;
  return sql`${sql.ref(column)} = any(${`{${hashes.join()}}`}::integer[])`;
}

/**
 * A bitmap test for a whole list. It is cheaper than `= any`, whose array each worker must hash.
 */
function isLikelyAmong(hashes: number[]): (hash: RawBuilder<unknown>) => Test {
  if (hashes.length === 0) return () => sql`false`;
  const { bits, mask } = bitmapOf(hashes);
  // A subquery passes the bitmap to the workers as it is. A constant would be copied into the plan.
  return (hash) => sql`get_bit((select ${bits}::bytea), ${hash} & ${mask}::int) = 1`;
}

function isWithin(ips: string[]): Test {
  if (ips.length === 0) return sql`false`;
  return sql`client_ip <@ ${`{${ips.join()}}`}::ip_multirange`;
}

function passes({ addresses, domains, ips }: Prefilter): Test {
  return sql`(${isAmong('fromHash', addresses)} or ${isAmong('envelopeHash', addresses)}
    or ${isAmong('fromDomainHash', domains)} or ${isAmong('envelopeDomainHash', domains)}
    or ${isWithin(ips)})`;
}

/** Text is grouped faster byte by byte than under the database's collation. */
const bytesOf = (column: string): RawBuilder<string> => sql`${sql.ref(column)} collate "C"`;

/** Reduces a sender to what the lists can tell apart: its address, its domain alone, or nothing. */
function blurredOrigin(listed: ListPrefilter): RawBuilder<unknown> {
  const [hasAddress, hasDomain] = [isLikelyAmong(listed.addresses), isLikelyAmong(listed.domains)];
  const blur = (column: string, name: 'from' | 'envelope') => sql`case
    when ${hasAddress(sql.ref(`${name}Hash`))} then ${bytesOf(column)}
    when ${hasDomain(sql.ref(`${name}DomainHash`))}
      then '@' || split_part(${bytesOf(column)}, '@', -1)
  end`;
  const isInNetwork = isLikelyAmong(listed.networks)(hashOfNetwork(sql`client_ip`));
  return sql`${blur('fromAddress', 'from')} as "from",
    ${blur('envelopeSender', 'envelope')} as envelope_sender,
    case when ${isInNetwork} or ${isWithin(listed.ips)} then client_ip end as client_ip`;
}

function emailsIn(scope: Scope): RawBuilder<unknown> {
  const { workspaceId, since, verdicts, senders, onlyFoundInSpam, listed } = scope;
  return sql`(
    select id, received_at, subject, from_address, recipient,
      verdict, ${bytesOf('fraudType')} as fraud_type, ${bytesOf('spamLevel')} as spam_level,
      ${bytesOf('lowPriorityClass')} as low_priority_class,
      is_sender_confirmed::int as confirmed, found_in_spam::int as in_spam,
      (not found_in_spam or unscanned = '{}')::int as scanned,
      ${blurredOrigin(listed)}
    from emails
    where workspace_id = ${workspaceId} and received_at >= ${since}
      and ${verdicts ? sql`verdict = any(${verdicts}::verdict[])` : sql`true`}
      and ${onlyFoundInSpam ? sql`found_in_spam` : sql`true`}
      and ${senders ? passes(senders) : sql`true`}
  ) as email`;
}

/**
 * The flags are numbers here. The planner doubles its guess at the number of cohorts for each
 * boolean, and would then pass every row to one process instead of counting in each worker.
 */
const facts = sql`verdict, fraud_type, spam_level, low_priority_class, confirmed, in_spam, scanned,
  "from", envelope_sender, client_ip`;
const signature = sql`row(${facts})::text`;

/** The planner expects far too many cohorts, and would not share the pass among workers. */
const planning = sql`select set_config('parallel_tuple_cost', '0', true),
  set_config('work_mem', '64MB', true), set_config('jit', 'off', true)`;

/** Runs all the statements of a replay in one snapshot of the log and the rules. */
export function inReplay<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return inTransaction(db, async (tx) => {
    await sql`set transaction isolation level repeatable read, read only`.execute(tx);
    await planning.execute(tx);
    return work(tx);
  });
}

export async function listCohorts(tx: Db, scope: Scope): Promise<Cohort[]> {
  const { rows } = await sql<Cohort>`
    select verdict, fraud_type, spam_level, low_priority_class, "from", envelope_sender, client_ip,
      confirmed = 1 as is_sender_confirmed, in_spam = 1 as found_in_spam, scanned = 1 as is_fully_scanned,
      ${signature} as signature, count(*)::int
    from ${emailsIn(scope)} group by ${facts}`.execute(tx);
  return rows;
}

/** Computing a signature is slow, so cheaper conditions first exclude what they can. */
function narrow(scope: Scope, cohorts: Cohort[]): Scope {
  const areListed = cohorts.every((each) => each.from ?? each.envelopeSender ?? each.clientIp);
  return {
    ...scope,
    verdicts: [...new Set(cohorts.map(({ verdict }) => verdict))],
    onlyFoundInSpam: cohorts.every(({ foundInSpam }) => foundInSpam),
    senders: scope.senders ?? (areListed ? prefilterOfOrigins(cohorts) : undefined),
  };
}

/** The emails of these cohorts, newest first. */
export async function listEmails(
  tx: Db,
  scope: Scope,
  cohorts: Cohort[],
  { limit, offset }: { limit: number; offset: number },
): Promise<CohortEmail[]> {
  const signatures = cohorts.map((cohort) => cohort.signature);
  // `is true` keeps this a hashed test on each row, where the planner would make a join of it.
  const { rows } = await sql<CohortEmail>`
    select id, received_at, subject, from_address as "from", recipient as "to",
      ${signature} as signature
    from ${emailsIn(narrow(scope, cohorts))}
    where (${signature} in (select unnest(${signatures}::text[]))) is true
    order by received_at desc, id desc limit ${limit} offset ${offset}`.execute(tx);
  return rows;
}
