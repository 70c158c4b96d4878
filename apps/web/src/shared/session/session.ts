import { newSessionMarker, type Session } from '@mailwarden/contracts';
import { client } from '../api/client.ts';
import { type Failure, toFailure } from '../api/failure.ts';
import { shownWorkspace } from '../api/session-rules.ts';
import { applySessionLanguage } from '../i18n/language.ts';
import { createStore } from '../storage/store.ts';
import { showErrorToast } from '../ui/toasts.ts';
import { forgetSession, marker, rememberSession, signOutCause } from './hints.ts';
import { runInOneTab } from './one-tab.ts';

/** Why the session could not be loaded, other than because the user is signed out. */
export const sessionLoadFailure = createStore<Failure | null>(null);

/** Why the page before this one sent the user to sign in. A reload forgets it. */
export const signedOutBecause = signOutCause.get();
signOutCause.set(undefined);

// Just after a sign-out, the session is not fetched. An upstream that confirms the session but
// refuses another call would otherwise cause an endless redirect to the sign-in page and back.
let loading: Promise<Session | null> | undefined = signedOutBecause && Promise.resolve(null);
let refreshing: Promise<void> | undefined;

function noteFailure(error: unknown): void {
  const failure = toFailure(error);
  const isSignedOut = failure.code === 'UNAUTHENTICATED';
  sessionLoadFailure.set(isSignedOut ? null : failure);
  if (isSignedOut) forgetSession();
  else showErrorToast();
}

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
    noteFailure(error);
    return null;
  }
}

async function refresh(): Promise<void> {
  try {
    marker.set(await client.session.refresh.mutate());
  } catch (error) {
    // A 401 has already started a clean-up. A second one would erase its message for the sign-in
    // page.
    if (toFailure(error).code === 'UNAUTHENTICATED') return;
    noteFailure(error);
    forgetSession();
  }
}

async function refreshIfDue(): Promise<void> {
  const current = marker.get();
  if (!current || current.expiresIn > Date.now()) return;
  refreshing ??= runInOneTab('mailwarden.refresh', refresh).finally(() => {
    refreshing = undefined;
  });
  await refreshing;
}

/** Asked on each navigation. The session is fetched once for each load of the page. */
export async function currentSession(): Promise<Session | null> {
  loading ??= fetchSession();
  const session = await loading;
  if (!session) return null;
  await refreshIfDue();
  return marker.get() ? session : null;
}

/** The next navigation asks the server again. */
export function reloadSession(): void {
  loading = undefined;
}
