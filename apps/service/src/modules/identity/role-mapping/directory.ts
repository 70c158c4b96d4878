import { directoryScopes } from '@mailwarden/contracts';
import { z } from 'zod';
import type { GoogleConnection } from '../../../platform/google/connections.ts';
import { askGoogle, type GoogleReply, readGoogleReply } from '../../../platform/google/request.ts';

const roleSchema = z.object({
  roleId: z.string(),
  roleName: z.string(),
  isSystemRole: z.boolean().default(false),
  isSuperAdminRole: z.boolean().default(false),
});
export type DirectoryRole = z.infer<typeof roleSchema>;

const assignmentSchema = z.object({
  roleId: z.string(),
  scopeType: z.string().default('CUSTOMER'),
});

const userSchema = z.object({
  id: z.string(),
  suspended: z.boolean().default(false),
  archived: z.boolean().default(false),
});

/** Google's Directory API. Each call throws `GoogleError` when it has no answer. */
export interface Directory {
  /** Reads the administrator's own entry, which shows that users can be read. */
  checkUsersReadable(): Promise<void>;
  listRoles(): Promise<DirectoryRole[]>;
  /**
   * The user's roles over the whole organisation, including those held through a group. None if
   * suspended, archived or gone.
   */
  roleIdsOf(userId: string): Promise<string[]>;
}

export function createDirectory(
  { account, adminEmail }: GoogleConnection,
  apiUrl: string,
): Directory {
  async function get(scope: string, path: string, query = {}): Promise<GoogleReply> {
    const authorization = `Bearer ${await account.accessToken(adminEmail, scope)}`;
    const url = new URL(`/admin/directory/v1/${path}?${new URLSearchParams(query)}`, apiUrl);
    return askGoogle(url, { headers: { authorization } });
  }

  const getUser = (key: string): Promise<GoogleReply> =>
    get(directoryScopes.users, `users/${encodeURIComponent(key)}`);

  async function listAll<Item>(
    name: string,
    item: z.ZodType<Item>,
    query: object,
  ): Promise<Item[]> {
    const pageSchema = z.object({
      items: z.array(item).default([]),
      nextPageToken: z.string().optional(),
    });
    const items: Item[] = [];
    let pageToken: string | undefined;
    do {
      const paged = { ...query, ...(pageToken && { pageToken }) };
      const reply = await get(directoryScopes.roles, `customer/my_customer/${name}`, paged);
      const page = readGoogleReply(reply, pageSchema);
      items.push(...page.items);
      pageToken = page.nextPageToken;
    } while (pageToken);
    return items;
  }

  return {
    async checkUsersReadable() {
      readGoogleReply(await getUser(adminEmail), userSchema);
    },

    listRoles: () => listAll('roles', roleSchema, { maxResults: 100 }),

    async roleIdsOf(userId) {
      const reply = await getUser(userId);
      if (reply.status === 404) return [];
      const { suspended, archived } = readGoogleReply(reply, userSchema);
      if (suspended || archived) return [];

      const query = { userKey: userId, includeIndirectRoleAssignments: true, maxResults: 200 };
      const held = await listAll('roleassignments', assignmentSchema, query);
      // A role here covers everybody's mail, which a role over one organisational unit must not.
      const unlimited = held.filter(({ scopeType }) => scopeType === 'CUSTOMER');
      return [...new Set(unlimited.map(({ roleId }) => roleId))];
    },
  };
}
