export const verdictsContract = {};
