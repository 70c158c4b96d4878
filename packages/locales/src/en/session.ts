export const session = {
  endedForPartner:
    'Your session has ended, or the customer has switched partner access off. Sign in again.',
  title: 'Sign in to Mailwarden',
  subtitle: 'See what reached your mailboxes, and why.',
  email: 'Email address',
  password: 'Password',
  signIn: 'Sign in',
  logOut: 'Log out',
  greeting: 'Hello, {{name}}',
  authorizing: 'Signing you in…',
  notAuthorized: 'Sign-in did not finish',
  noSession: 'Your sign-in could not be confirmed.',
  toSignIn: 'Go to the sign-in page',
  logoutFailed: 'The server did not confirm the logout, so this browser may still be signed in.',
  roles: {
    help_desk: 'Help desk',
    soc: 'SOC analyst',
    reseller: 'Reseller',
    administrator: 'Administrator',
    'admin.vade': 'Vendor administrator',
  },
};
