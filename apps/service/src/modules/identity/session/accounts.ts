import { OperatorError } from '@mailwarden/server';
import { recordEvent, systemIn } from '../../../platform/audit.ts';
import { type Db, inTransaction, lockUntilCommit } from '../../../platform/database/database.ts';
import {
  findFirstUser,
  insertUser,
  listLocalUsers,
  listMemberships,
  type User,
  updateUser,
} from '../stores/account-store.ts';
import { deleteSessionsOf } from '../stores/session-store.ts';
import { insertMembership, insertWorkspace } from '../stores/workspace-store.ts';
import { generatePassword, hashPassword } from './passwords.ts';
import { unlockAccount } from './throttle.ts';
import { noTotp } from './totp.ts';

export interface FirstAccount {
  userId: string;
  email: string;
  /** Set only on the start that generated it. Show it then, since only its hash is stored. */
  generatedPassword: string | null;
}

/** In a database without users, creates an `admin.vade` in an empty workspace. */
export function ensureFirstAccount(
  db: Db,
  { email, password: given }: { email: string; password: string | undefined },
): Promise<FirstAccount> {
  return inTransaction(db, async (tx) => {
    await lockUntilCommit(tx, 'first account');
    const existing = await findFirstUser(tx);
    if (existing) return { userId: existing.id, email: existing.email, generatedPassword: null };

    const password = given ?? generatePassword();
    const workspaceId = await insertWorkspace(tx, { name: 'Mailwarden', people: [] });
    const { id: userId } = await insertUser(tx, {
      email,
      displayName: email.slice(0, email.lastIndexOf('@')),
      passwordHash: await hashPassword(password),
      landingWorkspaceId: workspaceId,
    });
    await insertMembership(tx, { userId, workspaceId, role: 'admin.vade' });
    await recordEvent(tx, systemIn(workspaceId), 'session.accountCreated', { email });
    return { userId, email, generatedPassword: given ? null : password };
  });
}

/** `workspace` is the id of a workspace that the account belongs to. */
async function chooseAccount(db: Db, email: string, workspace?: string): Promise<User> {
  const candidates: User[] = [];
  const choices: string[] = [];
  for (const user of await listLocalUsers(db, email)) {
    const workspaces = await listMemberships(db, user.id);
    if (!workspace || workspaces.some(({ id }) => id === workspace)) candidates.push(user);
    choices.push(...workspaces.map(({ id, name }) => `${id} (${name})`));
  }
  const [user, another] = candidates;
  if (user && !another) return user;
  if (choices.length === 0) throw new OperatorError('unknownAccount', { email });
  throw new OperatorError('ambiguousAccount', { email, workspaces: choices.join(', ') });
}

/** Returns a new password, turns two-step verification off, and ends the account's sessions. */
export async function resetPassword(
  db: Db,
  typedEmail: string,
  workspace?: string,
): Promise<string> {
  const email = typedEmail.trim().toLowerCase();
  const user = await chooseAccount(db, email, workspace);

  const password = generatePassword();
  const passwordHash = await hashPassword(password);
  await inTransaction(db, async (tx) => {
    await updateUser(tx, user.id, { passwordHash, ...noTotp });
    await deleteSessionsOf(tx, user.id);
    await unlockAccount(tx, email);
    await recordEvent(tx, systemIn(user.landingWorkspaceId), 'session.passwordReset', { email });
  });
  return password;
}
