import { newSessionMarker, type Session } from '@mailwarden/contracts';
import { client } from '../api/client.ts';
import { type Failure, toFailure } from '../api/failure.ts';
import { shownWorkspace } from '../api/session-rules.ts';
import { applySessionLanguage } from '../i18n/language.ts';
import { createStore } from '../storage/store.ts';
import { showErrorToast } from '../ui/toasts.ts';
import { forgetSession, marker, rememberSession } from './hints.ts';

/** Why the session could not be loaded, when that was not for want of one. */
export const sessionLoadFailure = createStore<Failure | null>(null);

let loading: Promise<Session | null> | undefined;
let refreshing: Promise<void> | undefined;

async function fetchSession(): Promise<Session | null> {
  try {
    const session = await client.session.get.query();
    sessionLoadFailure.set(null);
    shownWorkspace.set(session.workspaceId);
    rememberSession(session);
    if (!marker.get()) marker.set(newSessionMarker());
    await applySessionLanguage(session.preferredLanguage);
    return session;
  } catch (error) {
    const failure = toFailure(error);
    const isSignedOut = failure.code === 'UNAUTHENTICATED';
    sessionLoadFailure.set(isSignedOut ? null : failure);
    if (isSignedOut) forgetSession();
    else showErrorToast();
    return null;
  }
}

async function refreshIfDue(): Promise<void> {
  const current = marker.get();
  if (!current || current.expiresIn > Date.now()) return;
  try {
    marker.set(await client.session.refresh.mutate());
  } catch {
    forgetSession();
  }
}

/** One at a time across tabs, where the browser has locks: a later one finds the work done. */
function refreshOnce(): Promise<void> {
  refreshing ??= (
    navigator.locks?.request('mailwarden.refresh', refreshIfDue) ?? refreshIfDue()
  ).finally(() => {
    refreshing = undefined;
  });
  return refreshing;
}

/** Asked on each navigation. The session is fetched once for each load of the page. */
export async function currentSession(): Promise<Session | null> {
  loading ??= fetchSession();
  const session = await loading;
  if (!session) return null;
  await refreshOnce();
  return marker.get() ? session : null;
}

/** The next navigation asks the server again. */
export function reloadSession(): void {
  loading = undefined;
}
