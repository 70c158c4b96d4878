import { z } from 'zod';
import { codeField, done, newPasswordField, passwordField } from '../../fields.ts';
import { mutation, noInput, query } from '../../operation.ts';

const account = z.object({
  email: z.string(),
  isLocal: z.boolean().describe('False when an identity provider holds the credentials.'),
  hasTotp: z.boolean(),
  recoveryCodesLeft: z.int(),
});
export type Account = z.infer<typeof account>;

const passwordErrors = ['WRONG_PASSWORD', 'TOO_MANY_ATTEMPTS', 'MANAGED_BY_PROVIDER'] as const;

export const accountOperations = {
  getAccount: query({
    summary: 'Describe how the user signs in',
    permission: 'session.use',
    isPersonal: true,
    path: '/session/account',
    input: noInput,
    output: account,
  }),
  changePassword: mutation({
    summary: 'Change one’s password, and end one’s other sessions',
    permission: 'session.use',
    isPersonal: true,
    method: 'POST',
    path: '/session/account/password',
    input: z.object({ password: passwordField, newPassword: newPasswordField }),
    output: done,
    errors: [...passwordErrors, 'PASSWORD_IN_USE'],
  }),
  startTotp: mutation({
    summary: 'Make a seed for an authenticator app. It counts once a code confirms it',
    permission: 'session.use',
    isPersonal: true,
    method: 'POST',
    path: '/session/account/totp',
    input: z.object({ password: passwordField }),
    output: z.object({ seed: z.string(), qrCodeSvg: z.string() }),
    errors: [...passwordErrors, 'EDIT_CONFLICT', 'SECRET_UNUSABLE'],
  }),
  confirmTotp: mutation({
    summary: 'Turn two-step verification on, and receive the recovery codes',
    permission: 'session.use',
    isPersonal: true,
    method: 'POST',
    path: '/session/account/totp/confirm',
    input: z.object({ code: codeField }),
    output: z.object({ recoveryCodes: z.array(z.string()) }),
    errors: ['WRONG_CODE', 'EDIT_CONFLICT', 'SECRET_UNUSABLE'],
  }),
  stopTotp: mutation({
    summary: 'Turn two-step verification off',
    permission: 'session.use',
    isPersonal: true,
    method: 'POST',
    path: '/session/account/totp/stop',
    input: z.object({ password: passwordField, code: codeField }),
    output: done,
    errors: [...passwordErrors, 'CODE_REQUIRED', 'WRONG_CODE', 'SECRET_UNUSABLE'],
  }),
};
