export const roleMappingContract = {};
