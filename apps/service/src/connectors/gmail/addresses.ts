import { directoryScopes } from '@mailwarden/contracts';
import { z } from 'zod';
import type { GoogleConnection } from '../../platform/google/connections.ts';
import { askGoogle, readGoogleReply, readRefusal } from '../../platform/google/request.ts';
import { MailboxError } from '../mailbox-error.ts';

const userSchema = z.object({
  primaryEmail: z.string().toLowerCase(),
  suspended: z.boolean().default(false),
  archived: z.boolean().default(false),
  isMailboxSetup: z.boolean().default(true),
});
const pageSchema = z.object({
  users: z.array(userSchema).default([]),
  nextPageToken: z.string().optional(),
});

/** The active users of every domain of the customer. */
export async function listAddresses(
  { account, adminEmail }: GoogleConnection,
  directoryUrl: string,
): Promise<string[]> {
  const url = new URL(
    '/admin/directory/v1/users?customer=my_customer&maxResults=500',
    directoryUrl,
  );
  const addresses: string[] = [];
  for (;;) {
    const authorization = `Bearer ${await account.accessToken(adminEmail, directoryScopes.users)}`;
    const reply = await askGoogle(url, { headers: { authorization } });
    const { isRateLimit, message } = readRefusal(reply);
    if (isRateLimit) throw new MailboxError('rateLimited', message);
    const { users, nextPageToken } = readGoogleReply(reply, pageSchema);
    const active = users.filter((user) => user.isMailboxSetup && !user.suspended && !user.archived);
    addresses.push(...active.map(({ primaryEmail }) => primaryEmail));
    if (!nextPageToken) return addresses;
    url.searchParams.set('pageToken', nextPageToken);
  }
}
