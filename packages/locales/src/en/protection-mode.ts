export const protectionMode = {};
