export const texts = { errors: {}, auditActions: {} };
