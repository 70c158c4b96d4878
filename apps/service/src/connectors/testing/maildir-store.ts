import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { DovecotMailbox, StoredMessage } from '@mailwarden/testing';

const letters = { F: '\\Flagged', S: '\\Seen', T: '\\Deleted' };
const encodedNames = {
  ' & ': ' &- ',
  Sécurité: 'S&AOk-curit&AOk-',
  隔離: '&lpSW4g-',
  請求書: '&istsQmb4-',
};

function translate(text: string, pairs: string[][]): string {
  return pairs.reduce((result, [from = '', to = '']) => result.replaceAll(from, to), text);
}
const toDisk = [['/', '.'], ...Object.entries(encodedNames)];
const fromDisk = toDisk.map((pair) => pair.toReversed());

export type MaildirStore = Omit<DovecotMailbox, 'renameFolder' | 'renumber'>;

/** A Maildir++ as its mail server and its user reach it, without the connector. */
export function openMaildirStore(home: string): MaildirStore {
  const directoryOf = (folder: string): string =>
    join(home, folder === 'INBOX' ? '' : `.${translate(folder, toDisk)}`);

  function place(folder: string, id: string, flags: string[]): string {
    for (const stage of ['tmp', 'new', 'cur'])
      fs.mkdirSync(join(directoryOf(folder), stage), { recursive: true });
    const held = Object.entries(letters).flatMap(([letter, flag]) =>
      flags.includes(flag) ? letter : [],
    );
    return join(
      directoryOf(folder),
      held.length > 0 ? `cur/${id}:2,${held.join('')}` : `new/${id}`,
    );
  }

  const listPaths = (): string[] =>
    fs
      .readdirSync(home, { recursive: true, encoding: 'utf8' })
      .filter((path) => /(^|\/)(new|cur)\/[^/]+$/.test(path));
  const fileOf = ({ id }: StoredMessage): string =>
    join(home, listPaths().find((path) => path.includes(id)) ?? id);

  function describe(path: string): StoredMessage {
    const [id = '', held = ''] = basename(path).split(':2,');
    const directory = dirname(dirname(path));
    return {
      id,
      folder: directory === '.' ? 'INBOX' : translate(directory.slice(1), fromDisk),
      source: fs.readFileSync(join(home, path)),
      flags: Object.entries(letters).flatMap(([letter, flag]) =>
        held.includes(letter) ? flag : [],
      ),
      arrivedAt: fs.statSync(join(home, path)).mtime,
    };
  }

  place('INBOX', '', []);
  return {
    deliver(source, { folder = 'INBOX', flags = [], arrivedAt = new Date() } = {}) {
      const id = `${arrivedAt.getTime()}.${randomUUID()}`;
      const draft = join(home, 'tmp', id);
      fs.writeFileSync(draft, source);
      fs.utimesSync(draft, arrivedAt, arrivedAt);
      fs.renameSync(draft, place(folder, id, flags));
    },
    inspect: () => listPaths().map(describe),
    change: (message, { folder = message.folder, flags = message.flags }) =>
      fs.renameSync(fileOf(message), place(folder, message.id, flags)),
    remove: (message) => fs.rmSync(fileOf(message)),
    removeFolder: (folder) => fs.rmSync(directoryOf(folder), { recursive: true }),
  };
}
