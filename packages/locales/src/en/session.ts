export const session = {
  title: 'Sign in to Mailwarden',
  subtitle: 'See what reached your mailboxes, and why.',
  email: 'Email address',
  password: 'Password',
  signIn: 'Sign in',
  logOut: 'Log out',
  greeting: 'Hello, {{name}}',
  authorizing: 'Signing you in…',
  roles: {
    help_desk: 'Help desk',
    soc: 'SOC analyst',
    reseller: 'Reseller',
    administrator: 'Administrator',
    'admin.vade': 'Vendor administrator',
  },
};
