import type { FeedCampaign } from '@mailwarden/contracts';
import { toDate } from './dates.ts';
import type { CampaignRow } from './store.ts';
import { feedActions, toJudgement } from './vocabulary.ts';

export function toCampaign(row: CampaignRow): FeedCampaign {
  const { cause, causeDetail, done, read } = row;
  const actions: FeedCampaign['actions'] = [];
  if (done > 0) actions.push({ action: feedActions[row.action] });
  if (row.failed + row.timeout > 0) actions.push({ action: 'FAILED' });
  return {
    id: row.id,
    date: toDate(row.position),
    reason: causeDetail ? `${cause}: ${causeDetail}` : cause,
    status: toJudgement(row),
    actions,
    nb_messages_remediated: done,
    nb_messages_remediated_read: read,
    nb_messages_remediated_unread: done - read,
  };
}
