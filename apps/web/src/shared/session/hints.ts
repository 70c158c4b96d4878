import { type Session, sessionMarkerSchema } from '@mailwarden/contracts';
import { z } from 'zod';
import { dynamicTabs } from '../navigation/dynamic-tabs.ts';
import { clearSessionStorage, createStoredValue } from '../storage/stored.ts';

// What browser storage says about the session is only a hint. The cookie is the authority.

export const marker = createStoredValue('localStorage', 'marker', sessionMarkerSchema);

const signOutCauses = ['ended', 'endedForPartner', 'logoutFailed'] as const;
export type SignOutCause = (typeof signOutCauses)[number];

/** Tells the sign-in page, across the page load that leads there, why the user has come. */
export const signOutCause = createStoredValue(
  'sessionStorage',
  'signOutCause',
  z.enum(signOutCauses),
);

export const roles = createStoredValue('localStorage', 'roles', z.array(z.string()));
const sessionData = createStoredValue('sessionStorage', 'session', z.unknown());

export function rememberSession({ domains, workspaceId, ...rest }: Session): void {
  sessionData.set({ Domains: domains, workspaceID: workspaceId, ...rest });
  roles.set(rest.role ? [rest.role] : []);
}

/** Clears the stored tabs, filters and file analyses. The language and the colour scheme stay. */
export function forgetWorkspace(): void {
  dynamicTabs.set(undefined);
  clearSessionStorage();
}

/** Clears the stored session. Other tabs see the marker removed, and do the same. */
export function forgetSession(): void {
  forgetWorkspace();
  roles.set(undefined);
  if (marker.get()) marker.set(undefined);
}
