export {};

declare module '../../platform/database/tables.ts' {
  interface Tables {
    sampleDays: { workspaceId: string; day: string; deliveredUntil: Date };
  }
}
