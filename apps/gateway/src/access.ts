import {
  ApiError,
  accessTable,
  findDenial,
  type Operation,
  type Permission,
} from '@mailwarden/contracts';
import { claimedWorkspace } from './claimed-workspace.ts';
import type { Context } from './context.ts';

/**
 * A browser attaches the cookie to a request from any site, and says which site that was.
 * A program sends neither header, and is not the victim of such a request.
 */
function isFromAnotherSite({ request, settings }: Context): boolean {
  const { origin, host, 'sec-fetch-site': site } = request.headers;
  if (!origin) return site === 'cross-site' || site === 'same-site';
  if (settings.PUBLIC_URL && origin === new URL(settings.PUBLIC_URL).origin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

/** Every way into an operation passes here, before its input is read or its call is made. */
export async function authorize({ kind, permission }: Operation, context: Context): Promise<void> {
  if (kind !== 'query' && isFromAnotherSite(context)) throw new ApiError('CROSS_ORIGIN');

  const rule = accessTable[permission];
  if (rule.roles === 'anyone') return;

  const session = await context.session();
  const claimed = claimedWorkspace(context.request);
  if (claimed && claimed !== session.workspaceId) throw new ApiError('WORKSPACE_MISMATCH');

  const addOns = rule.addOn ? await context.addOns() : [];
  const denial = findDenial(permission, { session, addOns, flags: context.settings.FEATURE_FLAGS });
  if (denial) throw new ApiError(denial.code, denial.reason);
}

/** For a part of an answer. The upstream checks roles and add-ons, but knows nothing of flags. */
export function areFlagsOn(permission: Permission, { settings }: Context): boolean {
  const { flags = [] } = accessTable[permission];
  return flags.every((name) => settings.FEATURE_FLAGS[name].IS_ACTIVE);
}
