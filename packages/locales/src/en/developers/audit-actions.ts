export const auditActions = {
  developers: {
    credentialCreated: 'API credential created',
    credentialRotated: 'API credential rotated',
    credentialRevoked: 'API credential revoked',
  },
};
