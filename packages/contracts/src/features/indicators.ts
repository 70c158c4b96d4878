export const indicatorsContract = {};
