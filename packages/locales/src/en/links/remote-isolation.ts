export const remoteIsolation = {
  fields: {
    reportedAt: 'Reported',
    reporter: 'Reporter',
    judgedBy: 'Marked by',
  },
  statuses: {
    open: 'To review',
    malicious: 'Malicious',
    safe: 'Safe',
  },
};
