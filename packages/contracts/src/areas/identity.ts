/** The errors of accounts, single sign-on and workspaces. */
export const identityErrors = {} as const;

export const identityActions = [
  'session.signedIn',
  'session.signInFailed',
  'session.signedOut',
  'session.accountCreated',
  'session.passwordReset',
  'workspaces.entered',
] as const;
