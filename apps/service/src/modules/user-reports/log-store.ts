import type { ClusterRow, ClusterSort } from '@mailwarden/contracts';
import { type ReportedEmailSearchKey, reportedEmailSearchKeys } from '@mailwarden/validation';
import { sql } from 'kysely';
import { isUuid } from '../../platform/database/database.ts';
import { isoTime } from '../../platform/logs/iso-time.ts';
import type { Log } from '../../platform/logs/log.ts';
import { type Matcher, matchEither, matchName, matchText } from '../../platform/logs/matchers.ts';

const ownReports = sql`email_reports as report where cluster_id = reported_emails.id`;

const inAnyReport =
  (match: Matcher): Matcher =>
  (value, operator) =>
    sql`exists (select from ${ownReports} and ${match(value, operator)})`;

const time = sql`reported_emails.reported_at`;
const verdict = sql`(select verdict from emails where emails.id = reported_emails.email_id)`;
const id = matchText(sql`reported_emails.id::text`);
const from = matchText(sql`folded_from`);
const subject = matchText(sql`folded_subject`);
const reporter = inAnyReport(matchText(sql`reporter`));

export const clusterLog: Log<ReportedEmailSearchKey, ClusterSort, ClusterRow> = {
  name: 'reportedEmails',
  time,
  isId: isUuid,
  keys: reportedEmailSearchKeys,
  matchers: {
    words: matchEither(subject, from, id, reporter),
    status: matchName(sql`status`),
    reportedBy: inAnyReport(matchName(sql`reported_by`)),
    verdict: matchName(verdict),
    reporter,
    from,
    subject,
    id,
  },
  sorts: {
    status: sql`reported_emails.status`,
    from: sql`reported_emails.folded_from`,
    subject: sql`reported_emails.folded_subject`,
  },
  suggestions: { from: sql`from_address`, subject: sql`subject` },
  series: sql`status`,
  columns: sql`
    id, ${isoTime(time)} as reported_at, subject, from_address as "from", email_id, status, remediation_id,
    ${verdict} as verdict,
    (select ${isoTime(sql`max(report.reported_at)`)} from ${ownReports}) as last_reported_at,
    (select count(*)::integer from ${ownReports}) as report_count,
    array(select reporter from ${ownReports} group by 1 order by min(report.reported_at), 1 limit 5) as reporters,
    array(select distinct reported_by from ${ownReports} order by 1 desc) as reported_by`,
};
