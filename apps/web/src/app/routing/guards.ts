import { type LoaderFunction, type LoaderFunctionArgs, replace } from 'react-router';
import { type PageName, pages, pagesOf, type SectionName } from '../../shared/navigation/pages.ts';
import { loginPath, readReturnPath } from '../../shared/navigation/paths.ts';
import { type Access, loadAccess } from '../../shared/session/access.ts';
import { currentSession } from '../../shared/session/session.ts';

/** Waits for the session and the add-ons. A visitor without a session goes to sign in. */
export async function requireAccess({ request }: LoaderFunctionArgs): Promise<Access> {
  const session = await currentSession();
  if (!session) throw replace(loginPath(new URL(request.url)));
  return loadAccess(session);
}

/** An add-on that could not be loaded is no refusal: its page offers to try again. */
function isRefused(access: Access, name: PageName): boolean {
  const denial = access.denial(pages[name].permission);
  return denial !== null && !(denial.code === 'ADD_ON_REQUIRED' && access.addOnsError);
}

export function guardPage(name: PageName): LoaderFunction {
  return async (args) => {
    const access = await requireAccess(args);
    if (isRefused(access, name)) throw replace(access.homePath);
    if (access.denial(pages[name].permission)) throw access.addOnsError;

    const { workspaceId = access.session.workspaceId } = args.params;
    if (workspaceId !== access.session.workspaceId) throw replace(pages.notFound.path);
    return null;
  };
}

export function redirectSection(section: SectionName): LoaderFunction {
  return async (args) => {
    const access = await requireAccess(args);
    const first = pagesOf(section).find((name) => !isRefused(access, name));
    return replace(first ? pages[first].path : access.homePath);
  };
}

export const redirectHome: LoaderFunction = async (args) =>
  replace((await requireAccess(args)).homePath);

/** For the pages of signing in, which someone who is signed in has no use for. */
export const leaveIfSignedIn: LoaderFunction = async ({ request }) => {
  const { pathname, search, searchParams } = new URL(request.url);
  const session = await currentSession();
  if (!session || (pathname === pages.login.path && searchParams.has('state'))) return null;
  return replace(readReturnPath(search) ?? (await loadAccess(session)).homePath);
};
