import { mailProblems } from './mail-problems.ts';
import { fileVerdicts } from './toolbox/file-verdicts.ts';
import { toolboxErrors } from './toolbox/toolbox.ts';

export const cli = {
  description: 'A self-hosted console for email security',
  ready: 'Mailwarden is ready at {{url}}',
  stopped: 'Mailwarden has stopped.',
  account: {
    email: 'Email: {{email}}',
    password: 'Password: {{password}}',
    shownOnce: 'This is shown only once. If you lose it, run `mailwarden reset-password`.',
  },
  help: {
    usage: 'Usage:',
    arguments: 'Arguments:',
    options: 'Options:',
    commands: 'Commands:',
  },
  commands: {
    start: 'Run the gateway, the console and the service together',
    gateway: 'Run the gateway and the console, in front of API_URL',
    service: 'Run the service alone',
    scan: 'Judge mail files, with no server',
    inspect: 'Look inside PDF and Office files, with no server',
    resetPassword: 'Give a local account a new password',
  },
  options: {
    help: 'show this help',
    version: 'show the version',
    port: 'port to listen on',
    host: 'address to listen on',
    data: 'folder of the embedded database and the Maildirs',
    demo: 'add a workspace with sample mail',
    paths: '.eml, mbox or .msg files, or folders of them',
    json: 'print a line of JSON for each message',
    files: 'PDF, Word, Excel or PowerPoint files',
    jsonPerFile: 'print a line of JSON for each file',
    domain: 'a domain of your own (repeatable)',
    person: 'a colleague who may be impersonated (repeatable)',
  },
  files: fileVerdicts,
  inspect: {
    opensFreely: 'It is encrypted, but opens without a password.',
    embedded: 'Embedded file: {{name}}',
    link: 'Link: {{link}}',
    problems: {
      FILE_NOT_FOUND: mailProblems.FILE_NOT_FOUND,
      FILE_UNREADABLE: mailProblems.FILE_UNREADABLE,
      EMPTY_FILE: mailProblems.EMPTY_FILE,
      FILE_UNSUPPORTED: toolboxErrors.FILE_UNSUPPORTED,
      INSPECTION_FAILED: toolboxErrors.INSPECTION_FAILED,
      IS_FOLDER: 'This is a folder. Name the files in it.',
      FILE_TOO_LARGE: 'The file is too large: the limit is {{megabytes}} MB.',
    },
  },
  wrongCall: {
    unknownCommand: 'There is no command {{name}}.',
    unknownOption: 'There is no option {{name}}.',
    missingArgument: 'The argument <{{name}}> is missing.',
    optionMissingArgument: 'The option {{name}} needs a value.',
    invalidArgument: '“{{value}}” is not a valid value for {{name}}.',
    excessArguments: 'There are too many arguments.',
    hint: 'See --help.',
  },
  errors: {
    invalidSetting: 'The setting {{name}} is not valid: {{detail}}',
    portBusy:
      'Port {{port}} on {{host}} is already in use. Stop the other program, or choose another port with --port.',
    cannotListen: 'Cannot listen on {{host}}, port {{port}} ({{cause}}).',
    dataLocked:
      'The data folder {{path}} is locked: it is in use by another Mailwarden. Stop that one, or choose another folder with --data.',
    dataUnusable: 'Cannot write to the data folder {{path}} ({{cause}}).',
    databaseUnreachable: 'Cannot connect to the database of DATABASE_URL: {{cause}}',
    databaseTooNew:
      'The database was written by a newer Mailwarden (migration {{migration}}). Upgrade this one.',
    unknownAccount: 'There is no account {{email}}.',
  },
};
