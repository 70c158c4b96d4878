/** The errors of verdicts, indicators and the toolbox. */
export const detectionErrors = {} as const;

export const detectionActions = [] as const;
