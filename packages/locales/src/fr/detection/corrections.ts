import type { corrections as english } from '../../en/detection/corrections.ts';
import type { Translation } from '../../translation.ts';

export const corrections: Translation<typeof english> = {
  open: 'Corriger le verdict',
  verdict: 'Verdict',
  fraudType: 'Type de fraude',
  otherFraud: 'Autre',
  spamLevel: 'Niveau de spam',
  lowPriorityClass: 'Catégorie',
  original: 'verdict d’origine',
  effect: 'Les messages similaires, déjà reçus ou à venir, seront jugés de la même façon.',
  movesNothing: 'Cet e-mail n’est pas déplacé.',
  pullsCopies:
    'Les copies déjà distribuées reçoivent aussi ce verdict. Si sa politique active la remédiation automatique, elles sont retirées des boîtes aux lettres, comme cet e-mail. En mode surveillance, ce retrait est seulement proposé.',
  confirm: 'Confirmer la menace',
  confirmed: 'Menace confirmée',
  save: 'Enregistrer',
  saved: 'Verdict corrigé',
  withdrawn: 'Verdict d’origine rétabli',
  note: '{{actor}} a corrigé le verdict le {{time}}. Les raisons ci-dessous expliquent le verdict d’origine, « {{original}} ».',
  notLearned:
    'L’e-mail n’était plus lisible : la correction est sans effet sur les messages similaires.',
  notFullyScanned: 'Analyse incomplète',
  findUnscanned: 'Voir tous les e-mails concernés',
  notFullyScannedText:
    'Une partie de cet e-mail n’a pas pu être vérifiée. Il peut contenir une menace que le verdict n’indique pas.',
};
