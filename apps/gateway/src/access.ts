import {
  ApiError,
  accessTable,
  findDenial,
  type Operation,
  type Permission,
} from '@mailwarden/contracts';
import { claimedWorkspace } from './claimed-workspace.ts';
import type { Context } from './context.ts';
import type { Standing } from './standing.ts';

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

function findRefusal(
  permission: Permission,
  standing: Standing,
  context: Context,
): ApiError | null {
  const claimed = claimedWorkspace(context.request);
  if (claimed && claimed !== standing.session.workspaceId)
    return new ApiError('WORKSPACE_MISMATCH');
  const denial = findDenial(permission, { ...standing, flags: context.settings.FEATURE_FLAGS });
  return denial && new ApiError(denial.code, denial.reason);
}

/** Every way into an operation passes here, before its input is read or its call is made. */
export async function authorize({ kind, permission }: Operation, context: Context): Promise<void> {
  if (kind !== 'query' && isFromAnotherSite(context)) throw new ApiError('CROSS_ORIGIN');

  const rule = accessTable[permission];
  if (rule.roles === 'anyone') return;

  // Memory may admit a read, which the upstream still sees with its cookie or token. It never refuses.
  const { recalled } = context;
  if (kind === 'query' && recalled && !findRefusal(permission, recalled, context)) return;

  const session = await context.session();
  const addOns = rule.addOn ? await context.addOns() : [];
  const refusal = findRefusal(permission, { session, addOns }, context);
  if (refusal) throw refusal;
}

/** For a part of an answer. The upstream checks roles and add-ons, but knows nothing of flags. */
export function areFlagsOn(permission: Permission, { settings }: Context): boolean {
  const { flags = [] } = accessTable[permission];
  return flags.every((name) => settings.FEATURE_FLAGS[name].IS_ACTIVE);
}
