import { Readable } from 'node:stream';
import { chunk } from 'es-toolkit/array';
import type { MailboxItem } from '../connector.ts';
import { faultOf, MailboxError } from '../mailbox-error.ts';
import { userId } from './api.ts';
import type { Session } from './labels.ts';
import { move, settableAmong } from './moving.ts';
import { getMessage, look } from './reading.ts';

const longestHeader = 262_144;
const idsPerDelete = 1000;

/** Gmail dates a copy now or by its header. The sender wrote that, and could bury the mail by it. */
function dateSourceFor(source: Buffer, arrivedAt: Date): 'dateHeader' | 'receivedTime' {
  const [header = ''] = source.toString('latin1', 0, longestHeader).split(/\r?\n\r?\n/, 1);
  const written = Date.parse(/^Date:(.*)/im.exec(header)?.[1] ?? '');
  const distance = (time: number): number => Math.abs(time - arrivedAt.getTime());
  return distance(written) < distance(Date.now()) ? 'dateHeader' : 'receivedTime';
}

export async function insert(
  session: Session,
  source: Buffer,
  like: MailboxItem,
): Promise<MailboxItem> {
  const { api, labels } = session;
  await labels.refresh();
  const threadId = (await getMessage(api, like.key))?.threadId ?? undefined;
  const request = {
    userId,
    internalDateSource: dateSourceFor(source, like.arrivedAt),
    requestBody: { labelIds: settableAmong(labels, like.flags), threadId },
    // As an upload, which may be far larger than a JSON request.
    media: { mimeType: 'message/rfc822', body: Readable.from([source]) },
  };
  const { id } = await api.call('insert', (users, options) =>
    users.messages.insert(request, options),
  );
  // From here on the copy exists, so no fault may say that nothing was done.
  const [copy] = await look(session, id ? [id] : []).catch(() => []);
  if (!copy) throw new MailboxError('timeout');
  return copy;
}

export async function destroy({ api }: Session, items: MailboxItem[]): Promise<void> {
  for (const batch of chunk(items, idsPerDelete)) {
    const ids = batch.map(({ key }) => key);
    await api.call('batchDelete', (users, options) =>
      users.messages.batchDelete({ userId, requestBody: { ids } }, options),
    );
  }
}

export async function discard(session: Session, items: MailboxItem[]): Promise<void> {
  try {
    await destroy(session, items);
  } catch (error) {
    if (faultOf(error).problem !== 'hardDeleteUnavailable') throw error;
    await move(session, items, { to: 'trash' });
  }
}
