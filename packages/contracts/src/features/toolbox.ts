export const toolboxContract = {};
