export const urlProtection = {
  rewriting: 'Link rewriting',
  text: 'A rewritten link is judged again at each click, so one that is found malicious after delivery is still stopped. Mailwarden never opens the link itself.',
  switch: 'Rewrite links in new mail',
  cost: 'The message is replaced by a copy, which breaks its DKIM signature. The original is kept {{days}} days, for undo.',
  unavailable: 'Rewriting cannot be switched on yet',
  paused: 'Rewriting is on, but no new link is being rewritten',
  scope: 'Mail to rewrite',
  scopes: {
    doubtful: 'Only doubtful mail',
    external: 'All external mail',
  },
  scopeHints: {
    doubtful: 'Most mail stays untouched, and its links are not checked.',
    external: 'Also stops a link that looked harmless on delivery.',
  },
  exclusions: {
    title: 'Excluded domains',
    text: 'Links to these domains and their subdomains are left alone, as are signed or encrypted mail and calendar parts.',
  },
  pages: {
    title: 'Pages shown on a click',
    text: 'The pages speak the visitor’s language. Your header and footer are shown as you write them, in plain text.',
    header: 'Header',
    footer: 'Footer',
    examples: {
      header: 'For example, your organisation’s name',
      footer: 'For example, how to reach the help desk',
    },
    counter: '{{used, number}} / {{max, number}}',
    preview: 'Preview',
    previewed: 'Page to preview',
    kinds: {
      warning: 'Preview: warning',
      blocked: 'Preview: blocked link',
      handOff: 'Preview: hand-off to isolation',
    },
  },
  isolation: {
    text: 'Hands rewritten links over to the isolation product that you already use, and lets users report them.',
    template: 'URL template',
    templateHint:
      'The address that opens a link in your isolation product, with one of these in the link’s place.',
    noTemplate:
      'Without a template, these links lead to a warning page, from which users can continue or report.',
    badTemplate:
      'Enter an http(s) address with exactly one of {url}, {rawUrl} and {base64Url} after its host',
    placeholders: {
      url: 'The link, percent-encoded',
      rawUrl: 'The link as it is',
      base64Url: 'The link in base64url',
    },
    scope: 'Links to open in isolation',
    scopes: {
      none: 'None',
      doubtful: 'Doubtful links',
      all: 'Every rewritten link that is not blocked',
    },
  },
  key: {
    title: 'Link key',
    text: 'It seals each link, so that none can be forged. After a rotation, older links keep working.',
    since: 'In use since {{time}}',
    rotate: 'Rotate the key',
    rotated: 'Key rotated',
  },
  restore: {
    title: 'Original links',
    text: 'A rewritten link only works while Mailwarden runs. Before you stop using it, switch rewriting off and put the links back.',
    count_one: '{{count, number}} message holds rewritten links.',
    count_other: '{{count, number}} messages hold rewritten links.',
    action: 'Put the links back',
    question: 'Put the original links back?',
    consequence:
      'Their links will no longer be checked on a click, not even those known to be malicious.',
    started: 'The links are being put back.',
  },
};
