import { events } from './events.ts';

export const texts = {
  events,
  auditActions: {
    emails: {
      imported: 'Mail imported',
      previewed: 'Email previewed',
      downloaded: 'Email downloaded',
      attachmentDownloaded: 'Attachment downloaded',
      exported: 'Email log exported',
    },
    events: { exported: 'Events log exported' },
  },
};
