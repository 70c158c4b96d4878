export const securityAwareness = {
  service: 'Your training service',
  linked: 'Export the list below, and enrol these people in your training service.',
  notLinked:
    'No training service is linked. The operator can link one with SECURITY_AWARENESS_URL. The list below can be exported to any.',
  open: 'Open the service',
  people: 'People to train first',
  shown: 'The first {{shown, number}} of {{total, number}}. The export has them all.',
  columns: {
    address: 'Email address',
    clicks: 'Clicks on risky links',
    attacks: 'Threats other than spam',
  },
};
