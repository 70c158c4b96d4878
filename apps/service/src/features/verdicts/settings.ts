/** The environment variables of the analysis. */
export const detectionSettings = {};
