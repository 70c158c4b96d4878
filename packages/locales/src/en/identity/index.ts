import { auditActions } from './audit-actions.ts';
import { errors } from './errors.ts';
import { directory, roleMapping } from './role-mapping.ts';
import { account, signIn } from './sign-in.ts';
import { fileReport, toolbox, toolboxActions, toolboxErrors } from './toolbox.ts';
import { fileVerdicts } from './toolbox-verdicts.ts';
import { users } from './users.ts';
import { signOn, terms } from './workspaces.ts';

export const texts = {
  account,
  auditActions: { ...auditActions, toolbox: toolboxActions },
  directory,
  errors: { ...errors, ...toolboxErrors },
  files: { ...fileReport, ...fileVerdicts },
  roleMapping,
  signIn,
  signOn,
  terms,
  toolbox,
  users,
};
