import type { MailboxObject, SearchObject } from 'imapflow';
import type { Connection } from './connection.ts';
import type { Folder } from './folder-roles.ts';
import { type Folders, openFolders } from './folders.ts';
import { keysIn } from './keys.ts';

/** Those of some items that lie in the folder now open. */
export interface Batch<Item> {
  folder: Folder;
  opened: MailboxObject;
  items: Item[];
}

export interface Session extends Connection {
  folders: Folders;
  /** In the folder now open, lowest first. */
  searchUids(query: SearchObject): Promise<number[]>;
  /** Opens each folder in turn. It leaves out keys whose folder or UIDVALIDITY is no more. */
  byFolder<Item extends { key: string }>(
    items: Item[],
    access: 'read' | 'write',
  ): AsyncGenerator<Batch<Item>>;
}

/** Keeps a command line within the 8 kB that RFC 7162 asks of clients. */
const batchSize = 500;
const dayMs = 86_400_000;

export function inBatches<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / batchSize) }, (_, index) =>
    items.slice(index * batchSize, (index + 1) * batchSize),
  );
}

export function daysFrom(date: Date, days: number): Date {
  return new Date(date.getTime() + days * dayMs);
}

export function startSession(connection: Connection): Session {
  const { client, insist } = connection;
  const folders = openFolders(client);
  return {
    ...connection,
    folders,
    searchUids: (query) => insist(client.search(query, { uid: true })),
    async *byFolder(items, access) {
      for (const folder of await folders.holding(items)) {
        const opened = await folders.open(folder, access);
        if (!opened) continue;
        for (const batch of inBatches(keysIn(opened, items)))
          yield { folder, opened, items: batch };
      }
    },
  };
}
