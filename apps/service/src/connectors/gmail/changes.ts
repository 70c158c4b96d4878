import type { gmail_v1 } from '@googleapis/gmail';
import type { Change, Changes } from '../connector.ts';
import { type Api, userId } from './api.ts';
import { flagLabels, isOutgoing, placeLabels, type Session, systemPlace } from './labels.ts';
import { listIds, seconds } from './reading.ts';

/** The last known labels of each message that arrived, moved or was deleted (null). */
type LatestLabels = Map<string, string[] | null>;

function noteLabels(latestLabels: LatestLabels, record: gmail_v1.Schema$History): void {
  const moves = [...(record.labelsAdded ?? []), ...(record.labelsRemoved ?? [])].filter(
    ({ labelIds }) => labelIds?.some((id) => !flagLabels.includes(id)),
  );
  for (const { message } of [...(record.messagesAdded ?? []), ...moves]) {
    if (message?.id) latestLabels.set(message.id, message.labelIds ?? []);
  }
  for (const { message } of record.messagesDeleted ?? []) {
    if (message?.id) latestLabels.set(message.id, null);
  }
}

/** Null when Gmail's history no longer reaches back to `startHistoryId`. */
async function readHistory(
  api: Api,
  startHistoryId: string,
): Promise<{ cursor: string; latestLabels: LatestLabels } | null> {
  const latestLabels: LatestLabels = new Map();
  let pageToken: string | undefined;
  for (;;) {
    const page = await api.find('history', (users, options) =>
      users.history.list({ userId, startHistoryId, maxResults: 500, pageToken }, options),
    );
    if (!page) return null;
    for (const record of page.history ?? []) noteLabels(latestLabels, record);
    if (!page.nextPageToken) return { cursor: page.historyId ?? startHistoryId, latestLabels };
    pageToken = page.nextPageToken;
  }
}

async function followHistory({ api, labels }: Session, from: string): Promise<Changes | null> {
  const history = await readHistory(api, from);
  if (!history) return null;
  const changes: Changes = { cursor: history.cursor, changed: [], gone: [], fullListings: [] };
  for (const [key, labelIds] of history.latestLabels) {
    if (!labelIds || labelIds.includes('TRASH')) changes.gone.push(key);
    else if (!isOutgoing(labelIds)) {
      const { folder, role } = await labels.placementOf(labelIds);
      changes.changed.push({ key, folder, role });
    }
  }
  return changes;
}

/** A listing gives no labels. One listing per label costs less quota than one get per message. */
async function listIncoming(api: Api, since: Date): Promise<Change[]> {
  const q = seconds(since) > 1 ? `after:${seconds(since) - 1}` : undefined;
  const ids = await listIds(api, q);
  const labelsById = new Map(ids.map((id): [string, string[]] => [id, []]));
  for (const label of ids.length > 0 ? [...placeLabels, 'SENT', 'DRAFT'] : []) {
    for (const id of await listIds(api, q, label)) labelsById.get(id)?.push(label);
  }
  return [...labelsById]
    .filter(([, labelIds]) => !isOutgoing(labelIds) && !labelIds.includes('TRASH'))
    .map(([key, labelIds]) => ({ key, ...systemPlace(labelIds) }))
    .reverse();
}

/** Lists mail of every age, since the expired history may have removed old messages too. */
async function takeFullListing(api: Api): Promise<Changes['fullListings']> {
  const trashed = new Set(await listIds(api, undefined, 'TRASH'));
  const keys = (await listIds(api, undefined)).filter((id) => !trashed.has(id));
  return [{ prefix: '', keys }];
}

export async function listChanges(
  session: Session,
  cursor: string | null,
  since: Date,
): Promise<Changes> {
  const followed = cursor && /^\d+$/.test(cursor) && (await followHistory(session, cursor));
  if (followed) return followed;

  const { api } = session;
  // Read the history id before listing, so that mail arriving meanwhile is in the next history.
  const { historyId } = await api.call('profile', (users, options) =>
    users.getProfile({ userId }, options),
  );
  return {
    cursor: historyId ?? '',
    changed: await listIncoming(api, since),
    gone: [],
    fullListings: cursor === null ? [] : await takeFullListing(api),
  };
}
