import { gmailCategories } from '@mailwarden/validation';
import type { Placement } from '../connector.ts';
import { type Api, userId } from './api.ts';

export const placeLabels = ['INBOX', 'SPAM', 'TRASH'];
export const markLabels = ['UNREAD', 'STARRED', 'IMPORTANT'];
/** Gmail keeps its other labels, such as SENT, to itself. */
export const settableLabels = [...placeLabels, ...markLabels, ...gmailCategories];

/** The labels that the user has made. */
export interface Labels {
  has(id: string): boolean;
  idOf(name: string): string | undefined;
  /** Makes it if need be, and the levels above it. */
  provide(name: string): Promise<string>;
  refresh(): Promise<void>;
  placementOf(labelIds: string[]): Promise<Placement>;
}

/** Mail to oneself is sent, and incoming too. Once it is in the trash, nothing tells which. */
export function isOutgoing(labelIds: string[]): boolean {
  if (labelIds.includes('DRAFT') || labelIds.includes('CHAT')) return true;
  return labelIds.includes('SENT') && !placeLabels.some((id) => labelIds.includes(id));
}

export function systemPlace(labelIds: string[]): Pick<Placement, 'folder' | 'role'> | undefined {
  if (labelIds.includes('TRASH')) return { folder: 'Trash', role: 'trash' };
  if (labelIds.includes('SPAM')) return { folder: 'Spam', role: 'spam' };
  return labelIds.includes('INBOX') ? { folder: 'INBOX', role: 'inbox' } : undefined;
}

export async function loadLabels(api: Api): Promise<Labels> {
  let names = new Map<string, string>();
  const askedAbout = new Set<string>();

  async function refresh(): Promise<void> {
    const { labels = [] } = await api.call('labels', (users, options) =>
      users.labels.list({ userId }, options),
    );
    const own = labels.filter(({ type }) => type === 'user');
    names = new Map(own.map(({ id, name }) => [id ?? '', name ?? '']));
  }

  // Gmail takes two names that differ in case for one.
  const idOf = (wanted: string): string | undefined =>
    [...names].find(([, name]) => name.toLowerCase() === wanted.toLowerCase())?.[0];

  async function create(name: string): Promise<string> {
    try {
      const { id } = await api.call('createLabel', (users, options) =>
        users.labels.create({ userId, requestBody: { name } }, options),
      );
      names.set(id ?? '', name);
      return id ?? '';
    } catch (error) {
      // Someone may have made it meanwhile.
      await refresh();
      return idOf(name) ?? Promise.reject(error);
    }
  }

  async function provide(name: string): Promise<string> {
    const id = idOf(name);
    if (id) return id;
    // Without its parent a label still works, and is only not shown nested.
    if (name.includes('/')) await provide(name.replace(/\/[^/]*$/, '')).catch(() => undefined);
    return create(name);
  }

  async function folderOf(labelIds: string[]): Promise<string> {
    const isNew = (id: string): boolean =>
      id.startsWith('Label_') && !names.has(id) && !askedAbout.has(id);
    if (labelIds.some(isNew)) await refresh();
    for (const id of labelIds) askedAbout.add(id);
    const held = labelIds.flatMap((id) => names.get(id) ?? []);
    return held.sort().join(', ') || 'All Mail';
  }

  await refresh();
  return {
    has: (id) => names.has(id),
    idOf,
    provide,
    refresh,
    placementOf: async (labelIds) => ({
      ...(systemPlace(labelIds) ?? { folder: await folderOf(labelIds), role: 'other' }),
      isRead: !labelIds.includes('UNREAD'),
      flags: labelIds.toSorted(),
    }),
  };
}

export interface Session {
  api: Api;
  labels: Labels;
}
