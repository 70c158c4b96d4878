import type { workspaces as english } from '../en/workspaces.ts';
import type { Translation } from '../translation.ts';

export const workspaces: Translation<typeof english> = {
  current: 'Espace de travail : {{name}}',
  title: 'Espaces de travail',
  sample: 'Démo',
  sampleNotice:
    'Cet espace est une démonstration. Les personnes et les e-mails sont fictifs, les verdicts sont réels.',
  leaveSample: 'Aller à votre espace',
};
