import type { EmailRow, EmailSort } from '@mailwarden/contracts';
import { type EmailSearchKey, emailSearchKeys } from '@mailwarden/validation';
import { sql } from 'kysely';
import { isUuid } from '../../platform/database/database.ts';
import { isoTime } from '../../platform/logs/iso-time.ts';
import type { Log } from '../../platform/logs/log.ts';
import {
  type Matcher,
  matchEither,
  matchIp,
  matchName,
  matchText,
  matchTextInList,
  narrowByPairs,
} from '../../platform/logs/matchers.ts';

const time = sql`emails.received_at`;
const subject = matchText(sql`folded_subject`);
const recipient = matchText(sql`folded_recipient`);
const senderAddress = matchText(sql`folded_from`);
const sender = matchEither(senderAddress, matchText(sql`folded_from_name`));
const messageId = matchText(sql`folded_message_id`);

const indexed = (match: Matcher): Matcher => narrowByPairs(sql`pairs`, match);

/** The start of a subject, which is all that its b-tree holds. */
const subjectStart = sql`left(emails.folded_subject, 60)`;

export const mailLog: Log<EmailSearchKey, EmailSort, EmailRow> = {
  name: 'emails',
  time,
  isId: isUuid,
  keys: emailSearchKeys,
  matchers: {
    words: indexed(matchEither(subject, sender, recipient)),
    // A display name can be made to read as any address, so "is" looks at the address alone.
    from: (value, operator) =>
      (operator === 'is' ? senderAddress : indexed(sender))(value, operator),
    to: recipient,
    subject: indexed(subject),
    // The domain is part of the address, whose trigrams are indexed.
    domain: (value, operator) => {
      const matches = matchText(sql`folded_domain`)(value, operator);
      return operator === 'is' ? matches : sql`(${matches} and ${senderAddress(value, operator)})`;
    },
    ip: matchIp(sql`client_ip`),
    url: matchTextInList(sql`folded_urls`),
    attachment: indexed(matchTextInList(sql`folded_filenames`)),
    hash: matchTextInList(sql`folded_hashes`),
    messageId: (value, operator) => messageId(value.replace(/^<|>$/g, ''), operator),
    verdict: matchName(sql`verdict`),
    action: matchName(sql`action`),
    remediation: matchName(sql`remediation`),
  },
  sorts: {
    verdict: sql`emails.verdict`,
    from: sql`emails.folded_from`,
    to: sql`emails.folded_recipient`,
    subject: subjectStart,
  },
  suggestions: {
    from: sql`from_address`,
    to: sql`recipient`,
    domain: sql`folded_domain`,
    subject: sql`subject`,
  },
  series: sql`verdict`,
  counts: { table: 'emailCounts', key: 'verdict' },
  columns: sql`
    id, ${isoTime(time)} as received_at, subject, from_address as "from", from_name,
    recipient as "to", verdict, fraud_type, spam_level, low_priority_class, action, remediation,
    host(client_ip) as client_ip, size, cardinality(attachment_hashes) as attachment_count`,
};
