/** The errors of reports and their delivery. */
export const reportErrors = {
  SMTP_URL_REQUIRED: { status: 409, message: 'Sending a report needs the setting SMTP_URL' },
  TOO_MANY_SCHEDULES: { status: 409, message: 'No more reports can be scheduled' },
} as const;

export const reportActions = [
  'reports.exported',
  'reports.scheduled',
  'reports.rescheduled',
  'reports.unscheduled',
  'reports.sent',
  'securityAwareness.exported',
] as const;
