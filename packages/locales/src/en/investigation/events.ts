export const events = {
  count_one: '{{count, number}} event',
  count_other: '{{count, number}} events',
  searchPlaceholder: 'Search words, or actor: action: ip: details:',
  noMatch: 'No event matches',
  system: 'System',
  before: 'Before',
  after: 'After',
  setting: 'Field',
  openEmail: 'Open the email',
  fields: {
    time: 'Time',
    action: 'Event',
    actor: 'Actor',
    ip: 'IP address',
    details: 'Details',
  },
  kinds: {
    signIn: 'Sign-in',
    change: 'Change',
    access: 'Access to data',
    failure: 'Failure',
  },
};
