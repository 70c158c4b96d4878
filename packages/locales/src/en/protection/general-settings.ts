export const generalSettings = {
  mode: 'Mode',
  modes: {
    monitoring:
      'Detects only. Lists and policies are pre-configured, and each email shows the action that would have run.',
    protection: 'Lists and policies decide the action for each email that arrives from then on.',
  },
  switchTo: {
    monitoring: 'Switch to monitoring mode',
    protection: 'Switch to protection mode',
  },
  license: {
    expired: 'Protection cannot be switched on, because the licence has expired.',
    suspended: 'Protection cannot be switched on, because the licence is suspended.',
  },
  falsePositives: {
    label: 'False-positive protection',
    hint: 'Legit mail from a confirmed sender that the provider put in spam gets the action “Move to inbox”.',
    locked: 'Cannot be activated in monitoring mode.',
  },
  workspace: 'Workspace',
  filterEnhancement: {
    label: 'Filter enhancement',
    hint: 'Keeps a copy of each email that reaches a mailbox for up to 7 days, in this installation’s database, so that an engine that missed it can still scan it after it is deleted.',
  },
  partnerAccess: {
    label: 'Partner access',
    hint: 'Resellers who were granted this workspace can open and manage its console.',
    locked: 'Only the customer can change this.',
  },
  timeZone: {
    label: 'Time zone',
    hint: 'Scheduled reports are sent at 7:00 in it. It does not change how times are shown to you.',
  },
  tooMany: 'At most {{max, number}} can be listed',
  domains: {
    title: 'Protected domains',
    text: 'Your own domains. Mail that forges or imitates one is treated as an impersonation.',
    add: 'Add domains',
  },
  people: {
    title: 'Protected people',
    text: 'Those whom a fraudster would pose as. Mail that bears one of these names from another address is suspect.',
    name: 'Name',
    address: 'Email address',
    add: 'Add person',
  },
  trustedRelays: {
    title: 'Trusted relays',
    text: 'Your own gateways and forwarders, by IP address, range or host name. The sending server is the one before them.',
    add: 'Add relays',
  },
};
