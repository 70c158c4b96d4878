import { emailContentOperations } from './emails/content.ts';
import { emailDetailsOperations } from './emails/details.ts';
import { emailImportOperations } from './emails/import.ts';
import { emailLogOperations } from './emails/log.ts';

export const emailsContract = {
  ...emailLogOperations,
  ...emailDetailsOperations,
  ...emailContentOperations,
  ...emailImportOperations,
};
