/** The errors of API credentials. */
export const developerErrors = {
  INVALID_CLIENT: { status: 400, message: 'The client id or secret is wrong, expired or revoked' },
  READ_ONLY_CREDENTIAL: { status: 403, message: 'This credential may only read' },
  PERSON_REQUIRED: { status: 403, message: 'Only a signed-in person may do this' },
  CREDENTIAL_ENDED: { status: 409, message: 'This credential is revoked or has expired' },
  TOO_MANY_CREDENTIALS: { status: 409, message: 'The workspace can hold no more credentials' },
} as const;

export const developerActions = [
  'developers.credentialCreated',
  'developers.credentialRotated',
  'developers.credentialRevoked',
] as const;
