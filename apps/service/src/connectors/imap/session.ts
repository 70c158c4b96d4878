import { chunk } from 'es-toolkit/array';
import type { MailboxObject, SearchObject } from 'imapflow';
import type { Connection } from './connection.ts';
import type { Folder } from './folder-roles.ts';
import { type Folders, openFolders } from './folders.ts';
import { keysIn } from './keys.ts';

/** A batch of items that are in the currently open folder. */
export interface Batch<Item> {
  folder: Folder;
  opened: MailboxObject;
  items: Item[];
}

export interface Session extends Connection {
  folders: Folders;
  /** The matching UIDs in the open folder, lowest first. */
  searchUids(query: SearchObject): Promise<number[]>;
  /** Opens the items' folders one by one. Skips keys whose folder or UIDVALIDITY is gone. */
  byFolder<Item extends { key: string }>(
    items: Item[],
    access: 'read' | 'write',
  ): AsyncGenerator<Batch<Item>>;
}

/** Keeps a command line within the 8 kB that RFC 7162 asks of clients. */
export const uidsPerCommand = 500;

export function startSession(connection: Connection): Session {
  const { client, orThrow } = connection;
  const folders = openFolders(client);
  return {
    ...connection,
    folders,
    searchUids: (query) => orThrow(client.search(query, { uid: true })),
    async *byFolder(items, access) {
      for (const folder of await folders.holding(items)) {
        const opened = await folders.open(folder, access);
        if (!opened) continue;
        for (const batch of chunk(keysIn(opened, items), uidsPerCommand))
          yield { folder, opened, items: batch };
      }
    },
  };
}
