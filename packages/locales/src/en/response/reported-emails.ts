export const reportedEmails = {
  fields: {
    reportedAt: 'Reported',
    subject: 'Subject',
    from: 'From',
    verdict: 'Verdict',
    reportCount: 'Reports',
    reporters: 'Reporters',
    reportedBy: 'Reported by',
    status: 'Status',
    id: 'Cluster ID',
  },
  reporterKinds: {
    user: 'User',
    admin: 'Admin',
  },
  states: {
    open: 'Open',
    remediated: 'Remediated',
    closed: 'Closed',
  },
};
