export const fileVerdicts = {
  verdicts: {
    clean: 'Clean',
    notFullyScanned: 'Not fully scanned',
    suspicious: 'Suspicious',
    malware: 'Malware',
  },
  reasons: {
    macroAttacks: 'A macro starts by itself and calls a tool that attacks rely on: {{evidence}}',
    startsProgram: 'It starts a program: {{evidence}}',
    embedsProgram: 'It carries a program: {{evidence}}',
    macros: 'It contains macros.',
    javascript: 'It contains JavaScript. Forms often do.',
    automaticAction: 'It has an action that can run by itself: {{evidence}}',
    remoteTemplate: 'It loads a template or an object from elsewhere: {{evidence}}',
    dde: 'It calls another program through DDE: {{evidence}}',
  },
  gaps: {
    password: 'Content behind a password could not be read.',
    unreadable: 'Part of it is damaged, or in a form that is not read.',
    limit: 'It holds more than the limits allow, so part of it was not read.',
    embedded: 'A file inside it is of a kind that is not inspected.',
  },
  wrongExtension: 'Its extension is wrong: the content is that of a .{{type}} file.',
  unnamed: '(no name)',
};
