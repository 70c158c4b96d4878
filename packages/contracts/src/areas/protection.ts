/** The errors of lists, policies and general settings. */
export const protectionErrors = {
  LICENSE_INACTIVE: { status: 403, message: 'Protection needs an active license' },
  PARTNER_ACCESS_LOCKED: { status: 403, message: 'A reseller cannot change partner access' },
  NEEDS_PROTECTION_MODE: {
    status: 409,
    message: 'False-positive protection needs protection mode',
  },
  LIST_FULL: { status: 409, message: 'The two lists hold at most 100,000 entries together' },
  LIST_FILE_GONE: { status: 410, message: 'The uploaded list is no longer kept: upload it again' },
  LIST_FILE_NOT_TEXT: { status: 422, message: 'This is not text: save the list as CSV' },
} as const;

export const protectionActions = [
  'allowBlockList.added',
  'allowBlockList.changed',
  'allowBlockList.removed',
  'allowBlockList.exported',
  'emailProtection.changed',
  'generalSettings.changed',
] as const;
