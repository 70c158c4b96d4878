/** The errors of URL protection. */
export const linkErrors = {
  HEADER_TOO_LONG: { status: 400, message: 'The header is too long' },
  FOOTER_TOO_LONG: { status: 400, message: 'The footer is too long' },
  PUBLIC_URL_REQUIRED: { status: 409, message: 'Rewriting links needs the setting PUBLIC_URL' },
  REWRITING_NEEDS_PROTECTION: { status: 409, message: 'Rewriting links needs protection mode' },
  REWRITING_IS_ON: { status: 409, message: 'Switch the rewriting of links off first' },
  LINK_TOO_BROAD: { status: 422, message: 'As an indicator, this link would hit honest mail' },
  NO_REWRITTEN_MAIL: { status: 409, message: 'No connected mailbox holds a rewritten link' },
} as const;

export const linkActions = [
  'urlProtection.changed',
  'urlProtection.keyRotated',
  'urlProtection.linksRestored',
  'timeOfClick.exported',
  'remoteIsolation.judged',
  'remoteIsolation.exported',
] as const;
