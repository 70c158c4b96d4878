import type * as english from '../../en/toolbox/toolbox.ts';
import type { Translation } from '../../translation.ts';

export const toolboxErrors: Translation<typeof english.toolboxErrors> = {
  FILE_TOO_LARGE: 'Le fichier est trop volumineux pour être inspecté.',
  FILE_UNSUPPORTED:
    'Ce type de fichier n’est pas pris en charge. Seuls les fichiers PDF, Word, Excel et PowerPoint sont inspectés.',
  INSPECTION_FAILED: 'Une erreur s’est produite lors de l’inspection des fichiers',
  URL_NOT_DECODABLE: 'Nous ne pouvons pas déchiffrer cette URL',
};

export const toolboxActions: Translation<typeof english.toolboxActions> = {
  fileInspected: 'Fichier inspecté',
  attachmentInspected: 'Pièce jointe inspectée',
};

export const toolbox: Translation<typeof english.toolbox> = {
  inspect: 'Inspecter des fichiers',
  drop: 'Déposez ici des fichiers PDF, Word, Excel ou PowerPoint',
  limit: '{{size}} au plus par fichier.',
  safe: 'Rien n’est exécuté et le fichier n’est pas conservé.',
  choose: 'Choisir des fichiers',
  inspected: 'Fichiers inspectés',
  sending: 'Envoi… {{percent}} %',
  inspecting: 'Inspection…',
  openPage: 'Ouvrir la page à partager',
  inspectAnother: 'Inspecter un fichier',
  notKept:
    'Aucun fichier ayant cette empreinte n’a été inspecté dans cet espace ces 90 derniers jours.',
  decoder: 'Décoder un lien',
  decoderText:
    'Affiche la destination d’un lien réécrit par Safe Links, Proofpoint, Google ou une autre passerelle courante. Le lien n’est jamais ouvert.',
  wrappedLink: 'Lien réécrit',
  linkTooLong: 'Un lien compte au plus {{length, number}} caractères.',
  decode: 'Décoder',
  target: 'Destination',
  wrappedBy: 'Réécrit par',
  findMail: 'Chercher les e-mails contenant ce lien',
  wrappers: {
    mailwarden: 'Mailwarden',
    safeLinks: 'Microsoft Safe Links',
    google: 'Google',
    vade: 'Vade',
    proofpoint: 'Proofpoint',
    barracuda: 'Barracuda',
    cisco: 'Cisco',
    sophos: 'Sophos',
    trendMicro: 'Trend Micro',
    symantec: 'Symantec',
    trellix: 'Trellix',
    checkPoint: 'Check Point',
    titanHq: 'TitanHQ',
    mimecast: 'Mimecast',
  },
};

export const fileReport: Translation<typeof english.fileReport> = {
  cleanText: 'Rien ne peut s’y exécuter seul. La destination de ses liens n’a pas été évaluée.',
  inspectedAt: 'Inspecté le {{date}}',
  noAnalysis: 'Aucune analyse',
  openEmail: 'Ouvrir l’e-mail',
  findings: 'Résultats',
  none: 'Non',
  noneSeen: 'Rien dans la partie lue',
  found: 'Oui',
  macros: 'Macros',
  automaticActions: 'Actions automatiques',
  remoteTemplates: 'Modèles distants',
  embeddedFiles: 'Fichiers incorporés',
  encryption: 'Chiffrement',
  needsPassword: 'Mot de passe requis',
  opensFreely: 'Chiffré, mais s’ouvre sans mot de passe',
  properties: 'Propriétés',
  metadata: {
    title: 'Titre',
    subject: 'Sujet',
    author: 'Auteur',
    lastModifiedBy: 'Modifié par',
    application: 'Application',
    producer: 'Outil de conversion PDF',
    createdAt: 'Création',
    modifiedAt: 'Modification',
  },
  code: 'Code',
  codeKinds: {
    vba: 'VBA',
    xlm: 'Excel 4',
    javascript: 'JavaScript',
    dde: 'DDE',
    launch: 'Commande',
  },
  codeCut: 'La suite est trop longue pour être affichée.',
  noSource: 'Le code est vide ou sa source est illisible.',
  links: 'Liens ({{total, number}})',
  carriers: 'E-mails contenant ce fichier',
  openLog: 'Voir le journal ({{total, number}}{{more}})',
  noCarriers: 'Aucun e-mail des 90 derniers jours ne contenait ce fichier.',
  noSubject: '(sans objet)',
};
