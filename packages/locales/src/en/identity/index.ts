export const texts = {
  errors: {},
  auditActions: {
    session: {
      signedIn: 'Signed in',
      signInFailed: 'Sign-in failed',
      signedOut: 'Signed out',
      accountCreated: 'Account created',
      passwordReset: 'Password reset',
    },
    workspaces: { entered: 'Entered the workspace' },
  },
};
