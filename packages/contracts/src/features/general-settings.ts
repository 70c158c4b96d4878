export const generalSettingsContract = {};
