import { gmailCategories } from '@mailwarden/domain';
import type { Placement } from '../connector.ts';
import { faultOf } from '../mailbox-error.ts';
import { type Api, userId } from './api.ts';

export const placeLabels = ['INBOX', 'SPAM', 'TRASH'];
export const flagLabels = ['UNREAD', 'STARRED', 'IMPORTANT'];
/** Gmail does not let clients set its other system labels, such as SENT. */
export const settableLabels = [...placeLabels, ...flagLabels, ...gmailCategories];

/** The labels that the user has made. They are listed by the time that any item is described. */
export interface Labels {
  has(id: string): boolean;
  idOf(name: string): string | undefined;
  /**
   * Returns the label's id, creating the label and its parents if need be. Where Gmail reserves the
   * name, the label gets a suffix.
   */
  provide(name: string): Promise<string>;
  refresh(): Promise<void>;
  placementOf(labelIds: string[]): Promise<Placement>;
}

/**
 * Mail to oneself has SENT but is incoming too. Trashed sent mail cannot be told from it, so it
 * also counts as incoming.
 */
export function isOutgoing(labelIds: string[]): boolean {
  if (labelIds.includes('DRAFT') || labelIds.includes('CHAT')) return true;
  return labelIds.includes('SENT') && !placeLabels.some((id) => labelIds.includes(id));
}

export function systemPlace(labelIds: string[]): Pick<Placement, 'folder' | 'role'> | undefined {
  if (labelIds.includes('TRASH')) return { folder: 'Trash', role: 'trash' };
  if (labelIds.includes('SPAM')) return { folder: 'Spam', role: 'spam' };
  return labelIds.includes('INBOX') ? { folder: 'INBOX', role: 'inbox' } : undefined;
}

/** Gmail reserves names such as Important and Archive, and publishes no list of them. */
const substituteFor = (name: string): string => `${name} (Mailwarden)`;

export function openLabels(api: Api): Labels {
  let names = new Map<string, string>();
  let listing: Promise<void> | undefined;
  const askedAbout = new Set<string>();

  async function list(): Promise<void> {
    const { labels = [] } = await api.call('labels', (users, options) =>
      users.labels.list({ userId }, options),
    );
    const own = labels.filter(({ type }) => type === 'user');
    names = new Map(own.map(({ id, name }) => [id ?? '', name ?? '']));
  }

  function refresh(): Promise<void> {
    listing = list().catch((error: unknown) => {
      listing = undefined;
      throw error;
    });
    return listing;
  }

  const load = (): Promise<void> => listing ?? refresh();

  // Gmail compares label names without regard to case.
  const named = (wanted: string): string | undefined =>
    [...names].find(([, name]) => name.toLowerCase() === wanted.toLowerCase())?.[0];
  const idOf = (name: string): string | undefined => named(name) ?? named(substituteFor(name));

  async function create(name: string): Promise<string> {
    try {
      const { id } = await api.call('createLabel', (users, options) =>
        users.labels.create({ userId, requestBody: { name } }, options),
      );
      names.set(id ?? '', name);
      return id ?? '';
    } catch (error) {
      // Another client may have created the label meanwhile.
      await refresh();
      return named(name) ?? Promise.reject(error);
    }
  }

  async function createNested(name: string): Promise<string> {
    const parent = name.replace(/\/?[^/]*$/, '');
    // A label still works if its parent cannot be created. It is just not shown nested.
    if (parent && !named(parent)) await createNested(parent).catch(() => undefined);
    return create(name);
  }

  async function provide(name: string): Promise<string> {
    await load();
    try {
      return idOf(name) ?? (await createNested(name));
    } catch (error) {
      if (faultOf(error).problem !== 'refused') throw error;
      return create(substituteFor(name));
    }
  }

  async function folderOf(labelIds: string[]): Promise<string> {
    const isNew = (id: string): boolean =>
      id.startsWith('Label_') && !names.has(id) && !askedAbout.has(id);
    if (labelIds.some(isNew)) await refresh();
    for (const id of labelIds) askedAbout.add(id);
    const held = labelIds.flatMap((id) => names.get(id) ?? []);
    return held.sort().join(', ') || 'All Mail';
  }

  return {
    has: (id) => names.has(id),
    idOf,
    provide,
    refresh,
    async placementOf(labelIds) {
      await load();
      return {
        ...(systemPlace(labelIds) ?? { folder: await folderOf(labelIds), role: 'other' }),
        isRead: !labelIds.includes('UNREAD'),
        flags: labelIds.toSorted(),
      };
    },
  };
}

export interface Session {
  api: Api;
  labels: Labels;
}
