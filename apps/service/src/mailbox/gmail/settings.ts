export const gmailSettings = {};
