import type { texts as english } from '../../en/toolbox/index.ts';
import type { Translation } from '../../translation.ts';
import { fileVerdicts } from './file-verdicts.ts';
import { fileReport, toolbox, toolboxActions, toolboxErrors } from './toolbox.ts';

export const texts: Translation<typeof english> = {
  auditActions: { toolbox: toolboxActions },
  errors: toolboxErrors,
  files: { ...fileReport, ...fileVerdicts },
  toolbox,
};
