import {
  ApiError,
  accessTable,
  findDenial,
  type Operation,
  type Permission,
} from '@mailwarden/contracts';
import { claimedWorkspace } from './claimed-workspace.ts';
import type { Context } from './context.ts';
import type { CachedSession } from './session-cache.ts';

/**
 * Detects cross-site request forgery. A browser names the requesting site in `Origin` or
 * `Sec-Fetch-Site`. Other clients send neither header, and cannot be tricked into a request.
 */
function isFromAnotherSite({ request, settings }: Context): boolean {
  const { origin, host, 'sec-fetch-site': site } = request.headers;
  if (!origin) return site === 'cross-site' || site === 'same-site';
  if (settings.PUBLIC_URL && origin === new URL(settings.PUBLIC_URL).origin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

function findRefusal(
  permission: Permission,
  caller: CachedSession,
  context: Context,
): ApiError | null {
  const claimed = claimedWorkspace(context.request);
  if (claimed && claimed !== caller.session.workspaceId) return new ApiError('WORKSPACE_MISMATCH');
  const denial = findDenial(permission, { ...caller, flags: context.settings.FEATURE_FLAGS });
  return denial && new ApiError(denial.code, denial.reason);
}

/** Checks access to an operation, over tRPC or REST, before its input is parsed or sent upstream. */
export async function authorize({ kind, permission }: Operation, context: Context): Promise<void> {
  if (kind !== 'query' && isFromAnotherSite(context)) throw new ApiError('CROSS_ORIGIN');

  const rule = accessTable[permission];
  if (rule.roles === 'anyone') return;

  // A cached session may allow a read, since the upstream checks the cookie or token again.
  // A write or a refusal always rests on a fresh session.
  const { cachedSession } = context;
  if (kind === 'query' && cachedSession && !findRefusal(permission, cachedSession, context)) return;

  const session = await context.session();
  const addOns = rule.addOn ? await context.addOns() : [];
  const refusal = findRefusal(permission, { session, addOns }, context);
  if (refusal) throw refusal;
}

/** Whether a permission's feature flags are on. The upstream has no flags, so replies are filtered here. */
export function areFlagsOn(permission: Permission, { settings }: Context): boolean {
  const { flags = [] } = accessTable[permission];
  return flags.every((name) => settings.FEATURE_FLAGS[name].IS_ACTIVE);
}
