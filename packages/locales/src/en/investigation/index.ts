export const texts = {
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
