import type { Person } from '@mailwarden/analysis';
import { directoryScopes } from '@mailwarden/contracts';
import { z } from 'zod';
import type { GoogleConnection } from '../../../platform/google/connections.ts';
import { askGoogle, readGoogleReply } from '../../../platform/google/request.ts';

const userSchema = z.object({
  primaryEmail: z.string().toLowerCase(),
  name: z.object({ fullName: z.string().optional() }).optional(),
});
const pageSchema = z.object({
  users: z.array(userSchema).default([]),
  nextPageToken: z.string().optional(),
});

/** The directory's named users, read a page at a time. Throws `GoogleError` without an answer. */
export async function* readDirectoryPeople(
  { account, adminEmail }: GoogleConnection,
  apiUrl: string,
): AsyncGenerator<Person> {
  const url = new URL('/admin/directory/v1/users?customer=my_customer&maxResults=500', apiUrl);
  for (;;) {
    const authorization = `Bearer ${await account.accessToken(adminEmail, directoryScopes.users)}`;
    const page = readGoogleReply(await askGoogle(url, { headers: { authorization } }), pageSchema);
    for (const { name, primaryEmail: address } of page.users) {
      if (name?.fullName) yield { name: name.fullName, address };
    }
    if (!page.nextPageToken) return;
    url.searchParams.set('pageToken', page.nextPageToken);
  }
}
