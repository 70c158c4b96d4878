export const allowBlockListContract = {};
