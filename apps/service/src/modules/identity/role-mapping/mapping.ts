import {
  type BuiltInRole,
  builtInRoles,
  type CustomerRole,
  highestRole,
  type WorkspaceRole,
} from '@mailwarden/contracts';
import type { DirectoryRole } from './directory.ts';

/** Google does not promise these names, so they only label a role. Its id is what is mapped. */
const systemNames: Record<string, BuiltInRole> = {
  _GROUPS_ADMIN_ROLE: 'groupsAdmin',
  _GROUPS_EDITOR_ROLE: 'groupsEditor',
  _GROUPS_READER_ROLE: 'groupsReader',
  _HELP_DESK_ADMIN_ROLE: 'helpDeskAdmin',
  _MOBILE_ADMIN_ROLE: 'mobileAdmin',
  _SERVICE_ADMIN_ROLE: 'serviceAdmin',
  _SERVICES_ADMIN_ROLE: 'serviceAdmin',
  _STORAGE_ADMIN_ROLE: 'storageAdmin',
  _THIRD_PARTY_DEVICE_MANAGEMENT_ADMIN_ROLE: 'thirdPartyDeviceAdmin',
  _USER_MANAGEMENT_ADMIN_ROLE: 'userManagementAdmin',
  _DIRECTORY_SYNC_ADMIN_ROLE: 'directorySyncAdmin',
};

function builtInOf({
  roleName,
  isSystemRole,
  isSuperAdminRole,
}: DirectoryRole): BuiltInRole | null {
  if (isSuperAdminRole) return 'superAdmin';
  return (isSystemRole && systemNames[roleName]) || null;
}

const defaultRole = (builtIn: BuiltInRole | null): CustomerRole | null =>
  builtIn === 'superAdmin' ? 'administrator' : null;

const isAwaitingId = ({ id, builtIn }: WorkspaceRole): boolean => id === builtIn;

/** The eleven built-in roles first, whether or not the directory has been read, then the others. */
export function withBuiltIns(stored: WorkspaceRole[]): WorkspaceRole[] {
  const builtIns = builtInRoles.flatMap((builtIn) => {
    const known = stored.filter((role) => role.builtIn === builtIn);
    return known.length > 0
      ? known
      : { id: builtIn, builtIn, name: '', role: defaultRole(builtIn) };
  });
  const custom = stored.filter(({ builtIn }) => !builtIn);
  return [...builtIns, ...custom.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))];
}

/**
 * The directory's roles with their stored mappings, matched by id. A mapping made before any sync
 * is matched by its built-in name.
 */
export function mergeRoles(stored: WorkspaceRole[], listed: DirectoryRole[]): WorkspaceRole[] {
  const merged = listed.map((role): WorkspaceRole => {
    const builtIn = builtInOf(role);
    const earlier = stored.find(({ id }) => id === role.roleId || id === builtIn);
    const mapped = defaultRole(builtIn) ?? earlier?.role ?? null;
    return { id: role.roleId, builtIn, name: role.roleName, role: mapped };
  });
  const unseen = stored.filter(
    (role) => isAwaitingId(role) && !merged.some(({ builtIn }) => builtIn === role.builtIn),
  );
  return [...merged, ...unseen];
}

/** The highest mapped role wins. Null means that the user may not sign in. */
export function roleFor(heldIds: string[], mapping: WorkspaceRole[]): CustomerRole | null {
  return highestRole(mapping.flatMap(({ id, role }) => (role && heldIds.includes(id) ? role : [])));
}
