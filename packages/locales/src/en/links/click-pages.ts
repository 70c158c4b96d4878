export const clickPages = {
  warning: {
    title: 'Take care with this link',
    text: 'It may not be what it seems. Do not enter a password or payment details unless you are sure of the site.',
  },
  blocked: {
    title: 'This link has been blocked',
    text: 'Your organisation knows it to be dangerous. If you opened it earlier, tell your help desk.',
  },
  handOff: {
    title: 'Open this link in isolation',
    text: 'The page will run in a remote browser, away from your device.',
  },
  reported: {
    title: 'Thank you for your report',
    text: 'Your security team will look at this link. You can close this page.',
  },
  damaged: {
    title: "We can't decrypt this URL",
    text: 'The link is incomplete or was changed. Open it again from the original email.',
  },
  unavailable: {
    title: 'This link cannot be checked just now',
    text: 'Reload this page in a minute.',
  },
  leadsTo: 'It leads to',
  reasons: {
    indicator: 'Your security team has marked this address as malicious.',
    confirmedThreat: 'Your security team has confirmed that its email is an attack.',
    threatMail: 'The email that it came in looks like a threat.',
    lookAlike: 'Its address imitates that of a known organisation.',
    ipAddress: 'It leads to a bare IP address, which honest sites seldom use.',
    disguisedHost: 'Its address is written so as to hide where it leads.',
  },
  steps: {
    continue: 'Continue to the site',
    isolate: 'Open in isolation',
    report: 'Report this link',
  },
};
