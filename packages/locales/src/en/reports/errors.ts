export const errors = {
  SMTP_URL_REQUIRED: 'No mail relay is set. Ask the operator to set SMTP_URL.',
  TOO_MANY_SCHEDULES: 'No more reports can be scheduled. Delete one first.',
};
