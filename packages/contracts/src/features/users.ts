import { z } from 'zod';
import {
  codeField,
  done,
  emailField,
  idField,
  minPasswordLength,
  oneLine,
  passwordField,
} from '../fields.ts';
import { mutation, noInput, query } from '../operation.ts';
import { roles } from '../roles.ts';
import { sessionMarkerSchema } from './session/marker.ts';

const userStatus = z.object({ role: z.enum(roles), disabled: z.boolean() });
export type UserStatus = z.infer<typeof userStatus>;

const member = userStatus.extend({
  id: z.string(),
  email: z.string(),
  displayName: z.string(),
  signIn: z.enum(['password', 'totp', 'directory', 'provider']),
  shutOut: z
    .enum(['unmapped', 'partnerAccessOff'])
    .nullable()
    .describe('Why a member who is not disabled still cannot enter.'),
  lastSignInAt: z.iso.datetime().nullable(),
  isSelf: z.boolean(),
});
export type Member = z.infer<typeof member>;

const invitation = z.object({
  id: z.string(),
  email: z.string(),
  role: z.enum(roles),
  expiresAt: z.iso.datetime(),
});
export type Invitation = z.infer<typeof invitation>;

/** The `reason` of `INVITATION_INVALID` for a link that has made its holder a member. */
export const acceptedReason = 'accepted';

const token = oneLine(100);

export const usersContract = {
  list: query({
    summary: 'List the members of the workspace, and the invitations that wait',
    permission: 'users.manage',
    path: '/users',
    input: noInput,
    output: z.object({ members: z.array(member), invitations: z.array(invitation) }),
  }),
  update: mutation({
    summary: 'Change a member’s role, or disable or enable them',
    permission: 'users.manage',
    isPersonal: true,
    method: 'PUT',
    path: '/users/{id}',
    input: z.object({ id: idField, from: userStatus.describe('As it was read.'), to: userStatus }),
    output: done,
    errors: [
      'NOT_FOUND',
      'EDIT_CONFLICT',
      'ROLE_TOO_HIGH',
      'LAST_ADMINISTRATOR',
      'MANAGED_BY_PROVIDER',
    ],
  }),
  invite: mutation({
    summary: 'Invite someone. An earlier invitation of the same address stops working',
    permission: 'users.manage',
    isPersonal: true,
    method: 'POST',
    path: '/invitations',
    input: z.object({ email: emailField, role: z.enum(roles) }),
    output: invitation.extend({
      token: z.string().describe('Shown once. The link is /login?state=invitation#TOKEN.'),
    }),
    errors: ['ROLE_TOO_HIGH', 'ALREADY_MEMBER'],
  }),
  revokeInvitation: mutation({
    summary: 'Revoke an invitation',
    permission: 'users.manage',
    method: 'DELETE',
    path: '/invitations/{id}',
    input: z.object({ id: idField }),
    output: done,
    errors: ['NOT_FOUND', 'ROLE_TOO_HIGH'],
  }),
  // A POST, so that the token stays out of every URL that a proxy logs.
  openInvitation: mutation({
    summary: 'Describe an invitation to the holder of its link',
    permission: 'public',
    method: 'POST',
    path: '/invitations/open',
    input: z.object({ token }),
    output: z.object({
      email: z.string(),
      role: z.enum(roles),
      workspaceName: z.string(),
      hasAccount: z.boolean(),
      offersSignOn: z.boolean(),
      awaitsPartnerAccess: z
        .boolean()
        .default(false)
        .describe('The reseller can join, but not enter until partner access is on.'),
    }),
    errors: ['INVITATION_INVALID', 'AWAITING_PARTNER_ACCESS'],
  }),
  acceptInvitation: mutation({
    summary: 'Join with a new local account, or with the password of one’s own, and sign in',
    permission: 'public',
    method: 'POST',
    path: '/invitations/accept',
    input: z.object({
      token,
      displayName: oneLine(100)
        .optional()
        .describe('With it, a password that no account of the address has makes a new account.'),
      password: passwordField.describe(
        `At least ${minPasswordLength} characters for a new account.`,
      ),
      code: codeField.optional(),
    }),
    output: sessionMarkerSchema,
    errors: [
      'INVITATION_INVALID',
      'INVALID_CREDENTIALS',
      'TOO_MANY_ATTEMPTS',
      'CODE_REQUIRED',
      'WRONG_CODE',
      'ALREADY_MEMBER',
      'NO_WORKSPACE',
      'AWAITING_PARTNER_ACCESS',
      'EDIT_CONFLICT',
      'SECRET_UNUSABLE',
    ],
  }),
};
