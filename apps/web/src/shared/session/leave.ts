import { client } from '../api/client.ts';
import { sessionFault, shownWorkspace } from '../api/session-rules.ts';
import { pages } from '../navigation/pages.ts';
import { loginPath } from '../navigation/paths.ts';
import { forgetSession, forgetWorkspace, marker } from './hints.ts';

let isLeaving = false;

/** A new page load, which leaves nothing in memory: no cached answer, no pending call. */
function leave(forget: () => void, url: string): void {
  if (isLeaving) return;
  isLeaving = true;
  forget();
  if (url === location.href) location.reload();
  else location.assign(url);
}

export async function logOut(): Promise<void> {
  const reply = await client.session.logout.mutate().catch(() => null);
  const target = reply && URL.canParse(reply.redirect, location.href) ? reply.redirect : null;
  const isWebAddress = target && /^https?:$/.test(new URL(target, location.href).protocol);
  leave(forgetSession, isWebAddress ? target : pages.login.path);
}

export function enterOtherWorkspace(): void {
  leave(forgetWorkspace, pages.logsEmails.path);
}

const openToAll: string[] = [pages.lexicon.path, pages.notFound.path, pages.login.path];

function onSessionEnded(): void {
  // Before the session has loaded, the route guards deal with its absence.
  if (shownWorkspace.get() === null) return;
  leave(forgetSession, openToAll.includes(location.pathname) ? location.href : loginPath(location));
}

/** Follows a 401, a logout in another tab, and a change of workspace in another tab. */
export function watchSession(): void {
  sessionFault.subscribe(() => {
    if (sessionFault.get() === 'moved') leave(forgetWorkspace, location.href);
    else onSessionEnded();
  });
  window.addEventListener('storage', () => {
    if (!marker.get()) onSessionEnded();
  });
}
