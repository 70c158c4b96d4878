export const faq = {
  topics: {
    credentials: 'Credentials',
    calls: 'Calling the API',
    data: 'Logs and data',
  },
  role: {
    question: 'Which role should a credential have?',
    answer:
      'The least that does the job. A read-only help desk reads the logs and the SIEM feed. A read-only SOC analyst also exports them and downloads messages. To remediate, use a SOC analyst that is not read-only. Settings and the allow and block lists need an administrator or a reseller. The API reference gives the roles of each operation.',
  },
  lostSecret: {
    question: 'A secret is lost, or has leaked. What do I do?',
    answer:
      'Only its hash is stored, so nobody can show it again. Rotate the credential for a new one. After a leak, have the current secret stop at once, or revoke the credential: its tokens stop with it. The events log shows what the credential changed, exported and downloaded.',
  },
  rotation: {
    question: 'How do I change a secret without an outage?',
    answer:
      'Rotate it with an overlap, of 30 days at most. Both secrets work until it ends, and the client ID stays the same. A rotation can also set a new expiry. Do that in time: an expired credential cannot be renewed.',
  },
  leaver: {
    question: 'What happens when the maker of a credential leaves?',
    answer:
      'It is suspended while its maker is shut out of the workspace, or may no longer grant its role. Whoever rotates it becomes its maker, so have a colleague do that before the last day.',
  },
  workspaces: {
    question: 'Can one credential reach several workspaces?',
    answer:
      'No. It reads the mail of the workspace where it was made, and cannot switch to another. Make one in each. Nor can a token create or rotate credentials: that takes a signed-in person.',
  },
  protocol: {
    question: 'REST or tRPC? And from Python or Go?',
    answer:
      'Both run the same code, under the same rules. From TypeScript, use the typed client. From any other language, use REST, or generate a client from `/api/v1/openapi.json`. Tokens come from the standard OAuth 2 client credentials grant, at `/oauth2/v2/token`.',
  },
  refused: {
    question: 'Why do I get 401 or 403?',
    answer:
      '401 means that the token is missing or has ended: ask for a new one, once. If that fails with `invalid_client`, check the secret and the credential’s status. 403 means that the token is good and the call is not allowed. `error.code` says why: `ROLE_FORBIDDEN`, `READ_ONLY_CREDENTIAL`, `PERSON_REQUIRED`, `FEATURE_DISABLED` or `ADD_ON_REQUIRED`. With `error.requestId`, the operator finds the call in the servers’ logs.',
  },
  rateLimit: {
    question: 'Is there a rate limit?',
    answer:
      'Yes, for each credential, across all its tokens. The operator sets it with `API_CALLS_PER_MINUTE`. Past it the answer is 429, nothing has been done, and `Retry-After` says how many seconds to wait. The typed client waits by itself, for up to two minutes.',
  },
  browser: {
    question: 'Can my own web page call the API?',
    answer:
      'Not from the browser. The gateway allows no cross-origin requests, and a secret in a page is no secret. Call it from your server.',
  },
  stability: {
    question: 'Will an upgrade break my integration?',
    answer:
      'Released operations keep working. A release may add operations, fields, values and error codes, so ignore what you do not know. Test `error.code`, never `error.message`.',
  },
  wholeLog: {
    question: 'How do I read a whole log, and miss nothing?',
    answer:
      'Use its `tail` rather than page numbers, such as `GET /api/v1/emails/tail`. Call it without `after`, and then with each `cursor` that it answers. Every row comes exactly once, even while mail arrives. Logs keep 90 days. For a file, use the log’s `export`.',
  },
  siem: {
    question: 'How do I connect a SIEM?',
    answer:
      'The feed has the shape that collectors for Vade for M365 read. Give yours a credential, this site’s address for both the token and the API, and the workspace ID as its tenant. Some collectors have another token address built in: change it first. A row tells its state when it is read, and does not come again when that changes: remediations have feeds of their own.',
  },
  webhooks: {
    question: 'Are there webhooks?',
    answer:
      'No. Poll a log’s `tail`, or the SIEM feed. Your cursor holds your place, so a program that was down for a day catches up and loses nothing.',
  },
  hostile: {
    question: 'Is what the API returns safe to display?',
    answer:
      'No. Subjects, names, links and file names are as their senders wrote them, and a download may be malware. Escape them wherever they go, and do not post a link to a chat or a ticket that would open it for a preview.',
  },
  backend: {
    question: 'Can I put this console in front of my own backend?',
    answer:
      'Yes. The gateway knows its upstream only as `API_URL`, and `/api/v1/upstream-openapi.json` describes every call that it makes. Three are needed: the session, the add-ons and logout. A page whose calls are missing says that it is not available.',
  },
};
