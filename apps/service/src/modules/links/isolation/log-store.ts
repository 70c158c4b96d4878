import type { LinkReportRow, LinkReportSort } from '@mailwarden/contracts';
import { type LinkReportSearchKey, linkReportSearchKeys } from '@mailwarden/validation';
import { sql } from 'kysely';
import { isUuid } from '../../../platform/database/database.ts';
import { isoTime } from '../../../platform/logs/iso-time.ts';
import type { Log } from '../../../platform/logs/log.ts';
import { matchEither, matchText } from '../../../platform/logs/matchers.ts';
import { linkColumns, linkMatchers, linkSuggestions } from '../clicks/log-store.ts';

const time = sql`remote_isolation.reported_at`;
const reporter = matchText(sql`reporter`);

export const linkReportLog: Log<LinkReportSearchKey, LinkReportSort, LinkReportRow> = {
  name: 'remoteIsolation',
  time,
  isId: isUuid,
  keys: linkReportSearchKeys,
  matchers: {
    ...linkMatchers,
    words: matchEither(reporter, linkMatchers.url, linkMatchers.from, linkMatchers.subject),
    reporter,
  },
  sorts: {
    status: sql`remote_isolation.status`,
    reporter: sql`remote_isolation.reporter`,
    domain: sql`remote_isolation.domain`,
  },
  suggestions: { ...linkSuggestions, reporter: sql`reporter` },
  series: sql`status`,
  columns: sql`${linkColumns}, ${isoTime(time)} as reported_at, reporter, judged_by`,
};
