/** The errors of lists, policies and general settings. */
export const protectionErrors = {} as const;

export const protectionActions = [] as const;
