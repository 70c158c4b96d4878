import { restPrefix, tokenPath } from '@mailwarden/contracts';
import type { Site } from '../site.ts';

// e2e/developers.spec.ts copies these examples from the page, and runs them.

export const environmentExample = `export MAILWARDEN_CLIENT_ID='…'
export MAILWARDEN_CLIENT_SECRET='…'`;

export function tokenExample({ url }: Site): string {
  return String.raw`TOKEN=$(curl -sSf '${url}${tokenPath}' \
  -d grant_type=client_credentials \
  -d "client_id=$MAILWARDEN_CLIENT_ID" \
  -d "client_secret=$MAILWARDEN_CLIENT_SECRET" |
  sed -E 's/.*"access_token":"([^"]+)".*/\1/')`;
}

export function curlExamples(site: Site): Record<'token' | 'search' | 'feed', string> {
  const api = site.url + restPrefix;
  return {
    token: tokenExample(site),
    search: String.raw`curl -sS -G '${api}/emails' \
  -H "Authorization: Bearer $TOKEN" \
  --data-urlencode 'query=verdict:phishing' -d period=30d`,
    feed: String.raw`curl -sS '${api}/tenants/${encodeURIComponent(site.workspaceId)}/logs/emails/search' \
  -H "Authorization: Bearer $TOKEN" \
  -H 'Content-Type: application/json' \
  -d '{"limit": 100, "sort": {"date": "asc"}}'`,
  };
}

const connect = ({ url }: Site): string => `import { createClient } from '@mailwarden/contracts';

export const client = createClient({
  url: '${url}',
  clientId: process.env.MAILWARDEN_CLIENT_ID ?? '',
  clientSecret: process.env.MAILWARDEN_CLIENT_SECRET ?? '',
});`;

const search = `import { MailwardenError } from '@mailwarden/contracts';
import { client } from './client.mjs';

try {
  const { items } = await client.emails.list.query({ query: 'verdict:phishing', period: '30d' });
  for (const email of items) console.log(email.receivedAt, email.from, email.to);
} catch (error) {
  if (!(error instanceof MailwardenError)) throw error;
  console.error(error.code, error.reason, error.requestId);
  process.exitCode = 1;
}`;

const wholeLog = `import { client } from './client.mjs';

for await (const { items } of client.readLog('emails')) {
  for (const email of items) console.log(JSON.stringify(email));
}`;

const poll = ({
  workspaceId,
}: Site): string => `import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { client } from './client.mjs';

const workspaceId = '${workspaceId}';
let cursor = existsSync('cursor.txt') ? readFileSync('cursor.txt', 'utf8') : undefined;

while (true) {
  const { result } = await client.feed.emails.query({ workspaceId, search_after: cursor });
  const last = result.messages.at(-1);
  if (!last) break;
  for (const message of result.messages) console.log(JSON.stringify(message));
  cursor = last.date;
  writeFileSync('cursor.txt', cursor);
}`;

export const packageExamples = {
  pack: 'npm pack --workspace @mailwarden/contracts',
  install: 'npm install ./mailwarden-contracts-*.tgz tsx @types/node',
};

/** The TypeScript examples. Each is a file named after its key, such as `client.mts`. */
export function typescriptExamples(
  site: Site,
): Record<'client' | 'search' | 'log' | 'poll', string> {
  return { client: connect(site), search, log: wholeLog, poll: poll(site) };
}
