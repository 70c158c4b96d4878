import { fileVerdicts } from './file-verdicts.ts';
import { fileReport, toolbox, toolboxActions, toolboxErrors } from './toolbox.ts';

export const texts = {
  auditActions: { toolbox: toolboxActions },
  errors: toolboxErrors,
  files: { ...fileReport, ...fileVerdicts },
  toolbox,
};
