import type { cli as english } from '../en/cli.ts';
import type { Translation } from '../translation.ts';
import { mailProblems } from './mail-problems.ts';
import { fileVerdicts } from './toolbox/file-verdicts.ts';
import { toolboxErrors } from './toolbox/toolbox.ts';

export const cli: Translation<typeof english> = {
  description: 'Une console auto-hébergée pour la sécurité des e-mails',
  ready: 'Mailwarden est prêt sur {{url}}',
  stopped: 'Mailwarden est arrêté.',
  account: {
    email: 'E-mail : {{email}}',
    password: 'Mot de passe : {{password}}',
    shownOnce:
      'Il ne sera affiché qu’une fois. En cas de perte, lancez `mailwarden reset-password`.',
  },
  help: {
    usage: 'Utilisation :',
    arguments: 'Arguments :',
    options: 'Options :',
    commands: 'Commandes :',
  },
  commands: {
    start: 'Lancer la passerelle, la console et le service',
    gateway: 'Lancer la passerelle et la console, devant API_URL',
    service: 'Lancer le service seul',
    scan: 'Analyser des fichiers d’e-mails, sans serveur',
    inspect: 'Examiner des fichiers PDF et Office, sans serveur',
    resetPassword: 'Attribuer un nouveau mot de passe à un compte local',
  },
  options: {
    help: 'afficher cette aide',
    version: 'afficher la version',
    port: 'port d’écoute',
    host: 'adresse d’écoute',
    data: 'dossier de la base intégrée et des Maildirs',
    demo: 'ajouter un espace de travail de démonstration',
    paths: 'fichiers .eml, mbox ou .msg, ou dossiers qui en contiennent',
    json: 'afficher une ligne JSON par message',
    files: 'fichiers PDF, Word, Excel ou PowerPoint',
    jsonPerFile: 'afficher une ligne de JSON par fichier',
    domain: 'un de vos domaines (répétable)',
    person: 'un collègue dont l’identité peut être usurpée (répétable)',
  },
  files: fileVerdicts,
  inspect: {
    opensFreely: 'Il est chiffré, mais s’ouvre sans mot de passe.',
    embedded: 'Fichier incorporé : {{name}}',
    link: 'Lien : {{link}}',
    problems: {
      FILE_NOT_FOUND: mailProblems.FILE_NOT_FOUND,
      FILE_UNREADABLE: mailProblems.FILE_UNREADABLE,
      EMPTY_FILE: mailProblems.EMPTY_FILE,
      FILE_UNSUPPORTED: toolboxErrors.FILE_UNSUPPORTED,
      INSPECTION_FAILED: toolboxErrors.INSPECTION_FAILED,
      IS_FOLDER: 'Ceci est un dossier. Indiquez les fichiers qu’il contient.',
      FILE_TOO_LARGE: 'Le fichier est trop volumineux : la limite est de {{megabytes}} Mo.',
    },
  },
  wrongCall: {
    unknownCommand: 'La commande {{name}} n’existe pas.',
    unknownOption: 'L’option {{name}} n’existe pas.',
    missingArgument: 'Il manque l’argument <{{name}}>.',
    optionMissingArgument: 'L’option {{name}} attend une valeur.',
    invalidArgument: '« {{value}} » n’est pas une valeur valide pour {{name}}.',
    excessArguments: 'Il y a trop d’arguments.',
    hint: 'Voir --help.',
  },
  errors: {
    invalidSetting: 'Le paramètre {{name}} n’est pas valide : {{detail}}',
    portBusy:
      'Le port {{port}} de {{host}} est déjà utilisé. Arrêtez l’autre programme ou choisissez un autre port avec --port.',
    cannotListen: 'Impossible d’écouter sur {{host}}, port {{port}} ({{cause}}).',
    dataLocked:
      'Le dossier de données {{path}} est verrouillé par une autre instance de Mailwarden. Arrêtez-la ou choisissez un autre dossier avec --data.',
    dataUnusable: 'Impossible d’écrire dans le dossier de données {{path}} ({{cause}}).',
    databaseUnreachable: 'Impossible de se connecter à la base de DATABASE_URL : {{cause}}',
    databaseTooNew:
      'La base a été écrite par une version plus récente de Mailwarden (migration {{migration}}). Mettez celle-ci à jour.',
    unknownAccount: 'Le compte {{email}} n’existe pas.',
  },
};
