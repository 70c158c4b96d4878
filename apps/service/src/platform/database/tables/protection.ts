/** The columns of the mail log that record a decision and what it rested on. */
export type DecisionColumns = object;

export type ProtectionTables = object;
