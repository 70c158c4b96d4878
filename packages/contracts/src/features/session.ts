import { z } from 'zod';
import { mutation, noInput, query } from '../operation.ts';
import { roles } from '../roles.ts';

export const licenseStates = ['active', 'expired', 'suspended'] as const;
export type LicenseState = (typeof licenseStates)[number];

export const minPasswordLength = 8;
export const maxPasswordLength = 1024;

const session = z.object({
  displayName: z.string(),
  workspaceId: z.string(),
  domains: z.array(z.string()),
  preferredLanguage: z.string().describe('Two lower-case letters, or empty.'),
  role: z.enum(roles).nullable().describe('Null when the upstream names an unknown role.'),
  licenseState: z.enum(licenseStates),
});
export type Session = z.infer<typeof session>;

export const sessionMarkerSchema = z.object({
  status: z.literal('OK'),
  expiresIn: z.number().describe('When to refresh, in milliseconds since 1970.'),
});
export type SessionMarker = z.infer<typeof sessionMarkerSchema>;

const refreshAfterMs = 30 * 60_000;

export function newSessionMarker(): SessionMarker {
  return { status: 'OK', expiresIn: Date.now() + refreshAfterMs };
}

export const sessionContract = {
  login: mutation({
    summary: 'Sign in with a local account and receive the session cookie',
    permission: 'public',
    method: 'POST',
    path: '/session/login',
    input: z.object({
      email: z
        .string()
        .trim()
        .toLowerCase()
        .max(254)
        .regex(/^\P{Cc}+$/u, 'Expected an email address'),
      password: z.string().min(1).max(maxPasswordLength),
    }),
    output: sessionMarkerSchema,
    errors: ['INVALID_CREDENTIALS', 'TOO_MANY_ATTEMPTS'],
  }),
  get: query({
    summary: 'Describe the session',
    permission: 'session.use',
    path: '/session',
    input: noInput,
    output: session,
  }),
  refresh: mutation({
    summary: 'Keep the session alive',
    permission: 'session.use',
    method: 'POST',
    path: '/session/refresh',
    input: noInput,
    output: sessionMarkerSchema,
  }),
  logout: mutation({
    summary: 'End the session, if there is one',
    permission: 'public',
    method: 'POST',
    path: '/session/logout',
    input: noInput,
    output: z.object({ redirect: z.string() }),
  }),
};
