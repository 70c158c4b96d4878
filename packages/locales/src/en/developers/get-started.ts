export const getStarted = {
  title: 'Before you begin',
  intro:
    'Create a credential. The default, a read-only SOC analyst, is enough for every example here, and they already hold this site’s address and workspace.',
  address: 'Address',
  workspaceId: 'Workspace ID (tenant)',
  environment: {
    title: 'Put the credential in your shell',
    text: 'The examples read these two variables, so that no secret is written in code.',
  },
  curl: {
    title: 'With curl',
    token: {
      title: 'Get a token',
      text: 'It lasts an hour. Keep it until then, and ask for another.',
    },
    search: {
      title: 'Search the mail log',
      text: '`query` takes the same searches as the console.',
    },
    feed: {
      title: 'Read the SIEM feed',
      text: 'This is the oldest page. For the next, add the last message’s `date` as `search_after`.',
    },
  },
  typescript: {
    title: 'With TypeScript',
    pack: {
      title: 'Get the typed client',
      text: 'It is on no registry. Run this in this installation’s source code, after `npm ci`, or ask its operator for the file.',
    },
    install: {
      title: 'Install it',
      text: 'Copy the file into your project first. It needs Node.js 20 or later.',
    },
    client: {
      title: 'Create the client',
      text: 'Save this as `client.mts`. It fetches and renews its token, and waits when it meets the rate limit.',
    },
    search: {
      title: 'Search, and handle an error',
      text: 'Save this as `search.mts`, and run `npx tsx search.mts`. Inputs and results are typed.',
    },
    log: {
      title: 'Read a whole log',
      text: 'Every row comes once. To go on later, keep a batch’s `cursor`, and pass it as `after`.',
    },
    poll: {
      title: 'Poll the SIEM feed',
      text: 'Run this every minute. It prints what is new, and keeps its place in `cursor.txt`.',
    },
  },
};
