import { operations } from '@mailwarden/contracts';
import { gatewayDocument } from '@mailwarden/contracts/openapi';
import { expect, test } from 'vitest';
import { createMatcher } from '../../../shared/i18n/word-search.ts';
import { curlLine } from './curl-line.ts';
import { listEndpoints } from './document.ts';
import { outline } from './outline.ts';

const document = gatewayDocument();
const { schemas } = document.components;
const endpoints = listEndpoints(document);
const site = { url: 'https://mail.company.example', workspaceId: 'w1' };
const find = (name) => endpoints.find(({ operationId }) => operationId === name);
const curl = (name) => curlLine(find(name), site, schemas).replaceAll(' \\\n ', '');
const field = (schema, name) =>
  outline(schema, schemas).fields.find((one) => one.name === name).schema;

const api = `${site.url}/api/v1`;
const token = '-H "Authorization: Bearer $TOKEN"';

test.each([
  ['emails.get', `curl '${api}/emails/ID' ${token}`],
  ['emails.suggest', `curl '${api}/emails/suggestions?key=KEY' ${token}`],
  ['emails.download', `curl -OJ '${api}/emails/ID/source' ${token}`],
  ['emails.import', `curl -X POST '${api}/emails/import' ${token} -F file=@FILE`],
  ['preferences.get', `curl '${api}/preferences' -b cookies -c cookies`],
  [
    'feed.emails',
    `curl -X POST '${api}/tenants/w1/logs/emails/search' ${token} -H 'Content-Type: application/json' -d '{}'`,
  ],
])('the curl line of %s', (name, line) => {
  expect(curl(name)).toBe(line);
});

test('every curl line is whole: no template is left, and a body has the fields that it needs', () => {
  for (const [name, { input, path }] of operations) {
    const line = curl(name);
    expect(line, name).not.toMatch(/undefined|\/\{/);
    const body = /-d '(.*)'$/.exec(line)?.[1];
    if (!body) continue;
    const issues = input.safeParse(JSON.parse(body)).error?.issues ?? [];
    const missing = issues.filter(
      (issue) => issue.code === 'invalid_type' && !path.includes(`{${issue.path[0]}}`),
    );
    expect(missing, name).toEqual([]);
  }
});

test('an outline sees through references, nulls and lists', () => {
  expect(outline(field(schemas.Email, 'fraudType'), schemas)).toMatchObject({
    type: 'FraudType | null',
    values: expect.arrayContaining(['ceo']),
  });
  const page = find('emails.list').responses[200].content['application/json'].schema;
  expect(outline(field(page, 'items'), schemas)).toMatchObject({
    type: 'Email[]',
    fields: expect.arrayContaining([
      expect.objectContaining({ name: 'subject', isRequired: true }),
    ]),
  });
  expect(outline(field(page, 'totalIsExact'), schemas).limits).toEqual(['default: true']);
});

test('a choice of objects is told apart by its constant', () => {
  const { fields } = outline(schemas.MailConnectionDraftInput, schemas);
  expect(fields.map(({ name }) => name)).toContain('{ provider: "imap" }');
});

test('a search needs each of its words, in any case and without accents', () => {
  const matches = createMatcher(' post  REMEDIATION ');
  expect(matches('POST', 'Lancer une remédiation')).toBe(true);
  expect(matches('GET', 'Lancer une remédiation')).toBe(false);
});
