import type { FolderRole } from '@mailwarden/contracts';
import type { ListResponse, NamespacesObject, StatusObject } from 'imapflow';
import { roleByName } from '../folder-names.ts';

/** A real folder of the user's own, which holds incoming mail or trash. */
export interface Folder {
  path: string;
  /** The name as a mail client shows it, with slashes between its levels. */
  name: string;
  role: FolderRole;
  /** Whether the server declared the role, which is otherwise guessed from the name. */
  isDeclared: boolean;
  status?: StatusObject;
}

type Listed = Pick<ListResponse, 'path' | 'pathAsListed' | 'delimiter' | 'flags' | 'status'>;

const hasFlag = ({ flags }: Listed, pattern: RegExp): boolean =>
  [...flags].some((flag) => pattern.test(flag));

/**
 * Virtual and unselectable folders. Moving mail out of a virtual one would also remove it from its
 * real folder.
 */
const virtualOrUnselectable = /^\\(All|AllMail|Flagged|Starred|Important|Noselect|NonExistent)$/i;

function isForeign({ pathAsListed, delimiter }: Listed, namespaces?: NamespacesObject): boolean {
  const virtual = namespaces?.personal.filter(({ prefix }) => /virtual/i.test(prefix)) ?? [];
  return [...(namespaces?.other || []), ...(namespaces?.shared || []), ...virtual].some(
    ({ prefix }) => prefix !== '' && (pathAsListed + delimiter).startsWith(prefix),
  );
}

/**
 * The role from special-use flags: null for outgoing mail, undefined if none is declared.
 * Subfolders of Sent, Drafts and Trash inherit it.
 */
function declaredRole(folder: Listed, special: Listed[]): FolderRole | null | undefined {
  const lineage = special.filter(
    (other) => other === folder || folder.path.startsWith(other.path + other.delimiter),
  );
  if (lineage.some((other) => hasFlag(other, /^\\(Sent|Drafts)$/i))) return null;
  if (lineage.some((other) => hasFlag(other, /^\\Trash$/i))) return 'trash';
  return hasFlag(folder, /^\\(Junk|Spam)$/i) ? 'spam' : undefined;
}

export function classifyFolders(listed: Listed[], namespaces?: NamespacesObject): Folder[] {
  const prefix = namespaces?.personal[0]?.prefix ?? '';
  const own = listed.filter((folder) => !isForeign(folder, namespaces));
  const special = own.filter((folder) => hasFlag(folder, /^\\(Sent|Drafts|Trash|Junk|Spam)$/i));
  return own.flatMap((folder) => {
    const { path, delimiter, status } = folder;
    const bare = path.startsWith(prefix) ? path.slice(prefix.length) : path;
    const levels = delimiter ? bare.split(delimiter) : [bare];
    const declared = declaredRole(folder, special);
    const role = declared === undefined ? roleByName(levels) : declared;
    if (role === null || hasFlag(folder, virtualOrUnselectable)) return [];
    const isDeclared = special.includes(folder) || path === 'INBOX';
    return { path, name: levels.join('/'), role, isDeclared, status };
  });
}
