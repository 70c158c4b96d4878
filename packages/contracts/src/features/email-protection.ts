export const emailProtectionContract = {};
