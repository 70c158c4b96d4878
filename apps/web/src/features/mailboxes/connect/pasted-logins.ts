import { type ImapDraft, imapLogin } from '@mailwarden/contracts';
import { type Columns, findAddresses, readHeading, splitCells } from './pasted-cells.ts';

export type Login = ImapDraft['mailboxes'][number];

type LineProblem = 'noAddress' | 'noPassword' | 'tooManyColumns' | 'unusable' | 'contradicts';

/** Why a pasted line adds no mailbox. */
export interface Remark {
  line: number;
  code: LineProblem | 'heading' | 'repeated';
  /** The text that identifies the line to the user. Never its password. */
  subject: string;
}

export interface PastedLogins {
  logins: Login[];
  remarks: Remark[];
}

interface Reading {
  hasMaster: boolean;
  /** Whether this user's password may be left out. */
  isStored(user: string): boolean;
}

export const isProblem = ({ code }: Remark): boolean => code !== 'heading' && code !== 'repeated';

const firstWord = (text: string): string => text.trim().replace(/[\s,;:|].*/, '');

/**
 * Guesses the columns without a header: names, the address, then a password, or a user and a
 * password.
 */
function guessColumns(cells: string[]): Columns | null {
  const address = cells.findIndex((cell) => /[@＠]/.test(cell));
  const following = cells.findLastIndex(Boolean) - address;
  if (following > 2) return null;
  return following === 2
    ? { address, user: address + 1, password: address + 2 }
    : { address, user: -1, password: address + 1 };
}

function readAddresses(text: string, heading: Columns | null): Login[] | LineProblem {
  const cells = splitCells(text);
  const source = heading && cells.length > 1 ? (cells[heading.address] ?? '') : text;
  const addresses = findAddresses(source);
  const signs = source.match(/[@＠]/g)?.length ?? 1;
  if (addresses.length < signs) return 'noAddress';
  const user = (heading && cells[heading.user]?.trim()) || undefined;
  return addresses.map((address) => ({ address, user }));
}

function readCredentials(text: string, heading: Columns | null): Login[] | LineProblem {
  const cells = splitCells(text);
  const columns = heading && heading.password >= 0 ? heading : guessColumns(cells);
  if (!columns) return text.includes('@') ? 'tooManyColumns' : 'noAddress';
  const [address] = findAddresses(cells[columns.address] ?? '');
  if (!address) return 'noAddress';
  const user = cells[columns.user]?.trim() || undefined;
  return [{ address, user, password: cells[columns.password] || undefined }];
}

function objectTo(login: Login, earlier: Login | undefined, how: Reading): Remark['code'] | null {
  const { address, user = address, password } = login;
  if (!imapLogin.safeParse(login).success) return 'unusable';
  if (earlier)
    return JSON.stringify(earlier) === JSON.stringify(login) ? 'repeated' : 'contradicts';
  return how.hasMaster || password || how.isStored(user) ? null : 'noPassword';
}

/** Every line that is not blank gives a login or a remark. */
export function readLogins(pasted: string, how: Reading): PastedLogins {
  const lines = pasted.replace(/[\ufeff\u200b]/g, '').split(/\r\n|[\r\n]/);
  const first = lines.findIndex((text) => text.trim());
  const titles = splitCells(lines[first] ?? '');
  const heading = readHeading(titles);
  const columns = titles.length > 1 ? heading : null;
  const read = how.hasMaster ? readAddresses : readCredentials;
  const logins = new Map<string, Login>();
  const remarks: Remark[] = [];

  function add(login: Login, line: number): void {
    const code = objectTo(login, logins.get(login.address), how);
    if (code) remarks.push({ line, code, subject: login.address });
    else logins.set(login.address, login);
  }

  for (const [index, text] of lines.entries()) {
    if (!text.trim()) continue;
    const line = index + 1;
    const found = heading && index === first ? 'heading' : read(text, columns);
    if (typeof found === 'string') remarks.push({ line, code: found, subject: firstWord(text) });
    else for (const login of found) add(login, line);
  }
  return { logins: [...logins.values()], remarks };
}

/** Writes stored mailboxes as text that `readLogins` reads back unchanged. */
export function writeLogins(logins: Login[]): string {
  if (logins.every(({ user }) => !user)) return logins.map(({ address }) => address).join('\n');
  const rows = logins.map(({ address, user = '' }) => `${address}\t${user}`);
  return ['address\tuser\tpassword', ...rows].join('\n');
}
