import type { FileAnalysis } from '@mailwarden/contracts';
import type { Json } from './json.ts';

export interface ToolboxTables {
  fileAnalyses: {
    workspaceId: string;
    sha256: string;
    inspectedAt: Date;
    analysis: Json<FileAnalysis>;
  };
}
