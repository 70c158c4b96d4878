export const timeOfClick = {
  fields: {
    clickedAt: 'Clicked',
    to: 'Recipient',
    url: 'URL',
    verdict: 'Verdict',
    status: 'Status',
    from: 'From',
    subject: 'Subject',
    ip: 'IP address',
  },
  verdicts: {
    clean: 'Clean',
    doubtful: 'Doubtful',
    malicious: 'Malicious',
  },
  statuses: {
    visited: 'Visited',
    warningVisited: 'Warning, visited',
    warningNotVisited: 'Warning, not visited',
  },
};
