import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { userInfo } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isRoot } from './programs.ts';

export interface StoredMessage {
  /** As its mail system names it. */
  id: string;
  /** `INBOX`, `Junk`, `Trash`, `Sent`, `Drafts`, or levels with slashes between them. */
  folder: string;
  source: Buffer;
  /** As IMAP writes them, in order. */
  flags: string[];
  arrivedAt: Date;
}

type Delivery = Partial<Pick<StoredMessage, 'folder' | 'flags' | 'arrivedAt'>>;

/** Works on the server's files, so it shares nothing with an IMAP client under test. */
export interface DovecotMailbox {
  deliver(source: string | Buffer, delivery?: Delivery): void;
  inspect(): StoredMessage[];
  /** These act as the mailbox's user would. Only system flags can be set. */
  change(message: StoredMessage, change: Omit<Delivery, 'arrivedAt'>): void;
  remove(message: StoredMessage): void;
  renameFolder(folder: string, name: string): void;
  removeFolder(folder: string): void;
  /** Loses the folder's UIDs, as a restored backup does, which changes its UIDVALIDITY. */
  renumber(folder: string): void;
}

export interface MailOwner {
  user: string;
  group: string;
  uid: number;
  gid: number;
}

let owner: MailOwner | undefined;

/** Dovecot refuses to keep mail as root. */
export function mailOwner(): MailOwner {
  const user = isRoot ? 'nobody' : userInfo().username;
  const id = (flag: string): string => execFileSync('id', [flag, user]).toString().trim();
  owner ??= { user, group: id('-gn'), uid: Number(id('-u')), gid: Number(id('-g')) };
  return owner;
}

export function handOver(path: string): void {
  const { uid, gid } = owner ?? mailOwner();
  chownSync(path, uid, gid);
}

const letters = { D: '\\Draft', F: '\\Flagged', R: '\\Answered', S: '\\Seen', T: '\\Deleted' };
const parts = ['tmp', 'new', 'cur'];

function makeDirectory(path: string): void {
  if (existsSync(path)) return;
  makeDirectory(dirname(path));
  mkdirSync(path, { recursive: true });
  handOver(path);
}

function fileName(name: string, flags: string[]): string {
  const held = Object.entries(letters).filter(([, flag]) => flags.includes(flag));
  return `${name}:2,${held.map(([letter]) => letter).join('')}`;
}

function flagsOf(directory: string, name: string): string[] {
  const table = join(directory, 'dovecot-keywords');
  const keywords = existsSync(table) ? readFileSync(table, 'utf8').split('\n') : [];
  const flagOf = (letter: string): string | undefined =>
    letters[letter as keyof typeof letters] ?? keywords[letter.charCodeAt(0) - 97]?.split(' ')[1];
  return [...(name.split(':2,')[1] ?? '')].flatMap((letter) => flagOf(letter) ?? []).sort();
}

/** Starts again when Dovecot renames a file under it. */
function listMessages(home: string): StoredMessage[] {
  if (!existsSync(home)) return [];
  try {
    return readdirSync(home, { recursive: true, encoding: 'utf8' })
      .filter((path) => /\/(new|cur)\/[^/]+$/.test(path))
      .map((path) => {
        const folder = dirname(dirname(path));
        const name = basename(path);
        const source = readFileSync(join(home, path));
        const flags = flagsOf(join(home, folder), name);
        const arrivedAt = statSync(join(home, path)).mtime;
        return { id: name.replace(/:.*/, ''), folder, source, flags, arrivedAt };
      })
      .sort((a, b) => a.arrivedAt.getTime() - b.arrivedAt.getTime());
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return listMessages(home);
    throw error;
  }
}

export function openMailbox(home: string): DovecotMailbox {
  function provideFolder(folder: string): string {
    for (const part of parts) makeDirectory(join(home, folder, part));
    return join(home, folder);
  }

  function fileOf({ folder, id }: StoredMessage): string {
    for (const directory of parts.map((part) => join(home, folder, part))) {
      const name = readdirSync(directory).find((file) => file.startsWith(id));
      if (name) return join(directory, name);
    }
    throw new Error(`${id} is no longer in ${folder}`);
  }

  return {
    deliver(source, { folder = 'INBOX', flags = [], arrivedAt = new Date() } = {}) {
      const directory = provideFolder(folder);
      const name = `${Math.floor(Date.now() / 1000)}.${randomUUID()}.test`;
      const draft = join(directory, 'tmp', name);
      writeFileSync(draft, source);
      utimesSync(draft, arrivedAt, arrivedAt);
      handOver(draft);
      const place = flags.length > 0 ? join('cur', fileName(name, flags)) : join('new', name);
      renameSync(draft, join(directory, place));
    },
    inspect: () => listMessages(home),
    change(message, { folder = message.folder, flags = message.flags }) {
      // A mail client's move gives a new UID, which a file that came back under its name would not.
      const name = folder === message.folder ? message.id : `${randomUUID()}.test`;
      renameSync(fileOf(message), join(provideFolder(folder), 'cur', fileName(name, flags)));
    },
    remove: (message) => rmSync(fileOf(message)),
    renameFolder: (folder, name) => renameSync(join(home, folder), join(home, name)),
    removeFolder: (folder) => rmSync(join(home, folder), { recursive: true }),
    renumber(folder) {
      const records = readdirSync(join(home, folder)).filter((name) => name.startsWith('dovecot'));
      for (const name of records) rmSync(join(home, folder, name));
    },
  };
}
