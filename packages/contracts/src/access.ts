import type { AddOn, AddOnName } from './features/add-ons.ts';
import type { FeatureFlag, FeatureFlags } from './flags.ts';
import { type Role, roles } from './roles.ts';

export interface AccessRule {
  /** `anyone` needs no session, and `signedIn` no particular role. */
  roles: 'anyone' | 'signedIn' | readonly Role[];
  flags?: readonly FeatureFlag[];
  addOn?: AddOnName;
}

const analysts = ['soc', 'reseller', 'administrator', 'admin.vade'] as const;

const table = {
  public: { roles: 'anyone' },
  'session.use': { roles: 'signedIn' },
  'emails.read': { roles },
  'emails.import': { roles: analysts },
  'events.read': { roles, flags: ['AUDIT_LOGS'] },
} as const satisfies Record<string, AccessRule>;

export type Permission = keyof typeof table;

/** The one statement of who may do what. Menus, route guards and both servers derive from it. */
export const accessTable: Readonly<Record<Permission, AccessRule>> = table;

export interface AccessSubject {
  /** Null without a session. */
  session: { role: Role | null } | null;
  /** Null in the service: flags belong to the gateway's deployment. */
  flags: FeatureFlags | null;
  addOns: readonly AddOn[];
}

export interface Denial {
  code: 'UNAUTHENTICATED' | 'FEATURE_DISABLED' | 'ROLE_FORBIDDEN' | 'ADD_ON_REQUIRED';
  /** The flag, permission or add-on that is lacking. */
  reason: string;
}

/** Checks sign-in, flag, role, then add-on, and says which failed. Null means allowed. */
export function findDenial(
  permission: Permission,
  { session, flags, addOns }: AccessSubject,
): Denial | null {
  const rule = accessTable[permission];
  if (rule.roles === 'anyone') return null;
  if (!session) return { code: 'UNAUTHENTICATED', reason: '' };

  const missingFlag = flags && rule.flags?.find((name) => !flags[name].IS_ACTIVE);
  if (missingFlag) return { code: 'FEATURE_DISABLED', reason: missingFlag };

  if (rule.roles !== 'signedIn' && !rule.roles.some((role) => role === session.role)) {
    return { code: 'ROLE_FORBIDDEN', reason: permission };
  }

  if (rule.addOn && !addOns.some(({ name, subscribed }) => subscribed && name === rule.addOn)) {
    return { code: 'ADD_ON_REQUIRED', reason: rule.addOn };
  }
  return null;
}
