export type DetectionTables = object;
