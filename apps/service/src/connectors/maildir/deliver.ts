import { mkdir, rename, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Delivery {
  workspaceId: string;
  address: string;
  folder: 'inbox' | 'spam';
  /** Delivering the same name again replaces the file. */
  name: string;
  arrivedAt: Date;
  isRead: boolean;
  source: Uint8Array;
}

/** Delivers as a mail server does: a reader sees the whole file or none of it. */
export async function deliverToMaildir(root: string, delivery: Delivery): Promise<void> {
  const { workspaceId, address, folder, name, arrivedAt, source } = delivery;
  const maildir = join(root, workspaceId, address, folder === 'spam' ? '.Junk' : '');
  for (const stage of ['tmp', 'new', 'cur']) await mkdir(join(maildir, stage), { recursive: true });

  const draft = join(maildir, 'tmp', `${name}.${process.pid}`);
  await writeFile(draft, source);
  await utimes(draft, arrivedAt, arrivedAt);
  await rename(draft, join(maildir, delivery.isRead ? `cur/${name}:2,S` : `new/${name}`));
}
