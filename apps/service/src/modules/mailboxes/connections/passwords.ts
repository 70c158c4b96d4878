import { ApiError, type ImapDraft, type ImapServer } from '@mailwarden/contracts';
import { z } from 'zod';
import type { ImapLogin, ImapSettings } from '../../../connectors/imap/settings.ts';
import type { Secrets } from '../../../platform/secrets.ts';

/** Passwords by user name. With a master user there is only one. */
export type Passwords = Map<string, string>;

export const passwordsPurpose = (workspaceId: string): string => `IMAP passwords of ${workspaceId}`;
const sealedForm = z.array(z.tuple([z.string(), z.string()]));

export function sealPasswords(secrets: Secrets, workspaceId: string, passwords: Passwords): string {
  return secrets.seal(JSON.stringify([...passwords]), passwordsPurpose(workspaceId));
}

export function openPasswords(secrets: Secrets, workspaceId: string, sealed: string): Passwords {
  return new Map(sealedForm.parse(JSON.parse(secrets.open(sealed, passwordsPurpose(workspaceId)))));
}

/** `readStored` is called only for a password that the draft leaves out. */
export function gatherPasswords(draft: ImapDraft, readStored: () => Passwords): Passwords {
  const logins = draft.master
    ? [draft.master]
    : draft.mailboxes.map(({ address, user = address, password }) => ({ user, password }));
  const stored = logins.every(({ password }) => password) ? undefined : readStored();
  return new Map(
    logins.map(({ user, password = stored?.get(user) }) => {
      if (!password) throw new ApiError('PASSWORD_REQUIRED', user);
      return [user, password];
    }),
  );
}

function toLogin(user: string, master: ImapServer['master'], passwords: Passwords): ImapLogin {
  const password = passwords.get(master?.user ?? user) ?? '';
  if (!master) return { user, password };
  if (master.usesAuthzid) return { user: master.user, password, actsFor: user };
  return { user: `${user}${master.separator}${master.user}`, password };
}

export function toLogins(
  { master, mailboxes }: ImapServer,
  passwords: Passwords,
): ImapSettings['logins'] {
  return new Map(
    mailboxes.map(({ address, user = address }) => [address, toLogin(user, master, passwords)]),
  );
}
