export const auditActions = {
  urlProtection: {
    changed: 'URL protection changed',
    keyRotated: 'Link key rotated',
    linksRestored: 'Original links restored',
  },
  timeOfClick: {
    exported: 'Clicks exported',
  },
  remoteIsolation: {
    judged: 'Reported link marked',
    exported: 'Reported links exported',
  },
};
