import { createHash, randomUUID } from 'node:crypto';
import {
  contract,
  isUpload,
  operations,
  toHttpCall,
  upstreamContract,
} from '@mailwarden/contracts';
import { deceptiveLink } from '@mailwarden/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { useLocation } from '../../testing/engines.ts';
import { exampleInput } from '../../testing/example-input.ts';
import { inspectUpload, messageWith, smallPdf } from '../../testing/files.ts';
import { useService } from '../../testing/service.ts';

// Nothing here lists operations or tables: the first come from the contract and the second from the
// database, so a new one is covered the day it is added. If the test says that an operation finds
// nothing even for the owner, give the workspace such a record in `furnish`.

const service = useService(useLocation('PGlite'));
const secret = 'kumquat';
const file = smallPdf(`/URI (https://${secret}.example/)`);
const fileHash = createHash('sha256').update(file).digest('hex');
const answeredByGateway = ['addOns.list', 'session.logout'];
const all = [...operations, ['upstream.addOns', upstreamContract.addOns]].filter(
  ([name, operation]) => !isUpload(operation) && !answeredByGateway.includes(name),
);

/** What a schema cannot say of a valid input. */
const overrides = {
  'workspaces.create': { resellerIds: [] },
  'workspaces.update': { resellerIds: [] },
};

/** Their `…Id` is another system's. */
const namesNoRecord = ['workspaces.saveSignOn'];

async function furnish(owner) {
  const { workspaceId } = owner;
  await owner.importFile(
    messageWith(`${secret}.pdf`, file, { subject: secret, html: deceptiveLink }),
  );
  await inspectUpload(owner, file);
  await owner.call(contract.users.invite, { email: `${secret}@company.example`, role: 'soc' });
  await service.tenant({ workspaceId, role: 'help_desk' });
  const customRole = { workspaceId, id: randomUUID(), name: secret, role: 'help_desk' };
  await service.db.insertInto('workspaceRoles').values(customRole).execute();
}

/** Every row of the workspace, by table. */
async function readWorkspace(workspaceId) {
  const { rows: tables } = await sql`
    select table_name as name from information_schema.columns
    where table_schema = 'public' and column_name = 'workspace_id'`.execute(service.db);
  const members = sql`select user_id from memberships where workspace_id = ${workspaceId}`;
  const scopes = [
    ...tables.map(({ name }) => [name, sql`workspace_id = ${workspaceId}`]),
    ['workspaces', sql`id = ${workspaceId}`],
    ['users', sql`id in (${members})`],
  ];
  const content = {};
  for (const [name, scope] of scopes) {
    const { rows } = await sql`select to_jsonb(t) as row from ${sql.table(name)} t
      where ${scope} order by t::text`.execute(service.db);
    content[name] = rows.map(({ row }) => row);
  }
  return content;
}

/** Whatever in those rows could name a record: UUIDs, hashes, and the first `id` of each table. */
function harvestIds(content) {
  const { sessions, ...records } = content;
  const keys = JSON.stringify(records).match(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{64}/g);
  const serials = Object.values(records).flatMap(([row]) => row?.id ?? []);
  return [...new Set([...keys, ...serials.map(String)])];
}

async function ask(client, name, operation, id, fileId = fileHash) {
  const { input } = exampleInput(operation, { id, fileId }, overrides[name]);
  if (!input) return null;
  const { path, ...init } = toHttpCall(operation, input);
  const headers = init.body ? { 'content-type': 'application/json' } : {};
  const response = await client.fetch(path, { ...init, headers });
  return {
    status: response.status,
    body: (await response.text()).replaceAll(id, 'ID').replaceAll(fileId, 'ID'),
  };
}

const takesId = ([name, operation]) =>
  exampleInput(operation, { id: '' }).takesId && !namesNoRecord.includes(name);

/** As long as `id`, and nobody's. */
const strangerTo = (id) => id.replace(/[\da-f]/g, (digit) => (digit === '9' ? '8' : '9'));

async function expectNothing(outsider, [name, operation], ids, telltale) {
  for (const id of takesId([name, operation]) ? ids : ids.slice(0, 1)) {
    const answer = await ask(outsider, name, operation, id);
    if (!answer) continue;
    expect(answer.body, `${name} with ${id}`).not.toMatch(telltale);
    expect(answer.status, `${name} with ${id}`).not.toBe(500);
    if (!takesId([name, operation])) continue;
    const toNobodys = await ask(outsider, name, operation, strangerTo(id), strangerTo(fileHash));
    expect(answer.status, `${name} tells that ${id} exists`).toBe(toNobodys?.status);
  }
}

async function reachesSomething(owner, [name, operation], ids) {
  for (const id of ids) {
    const answer = await ask(owner, name, operation, id);
    if (answer && ![400, 401, 403, 404].includes(answer.status)) return true;
  }
  return false;
}

/** `admin.vade` may do the most inside a workspace, but in these it rightly sees them all. */
const spansWorkspaces = ([name, { permission }]) =>
  /^workspaces\.(list|switch)$/.test(name) || permission === 'workspaces.manage';

/** What removes a record, or moves the session, would spoil the calls after it. */
const harm = ([name, { method }]) =>
  name === 'workspaces.switch' ? 2 : Number(method === 'DELETE' || /remove|delete/i.test(name));

test('for every operation, another workspace’s ids give nothing and change nothing', async () => {
  const owner = await service.tenant({ role: 'admin.vade', domains: [`${secret}.example`] });
  await furnish(owner);
  const before = await readWorkspace(owner.workspaceId);
  const ids = harvestIds(before);
  const telltale = new RegExp(
    [secret, owner.email, ...ids.filter((id) => id.length > 30)].join('|'),
  );

  const [vendor, administrator] = [
    await service.tenant({ role: 'admin.vade' }),
    await service.tenant(),
  ];
  for (const entry of all) {
    await expectNothing(spansWorkspaces(entry) ? administrator : vendor, entry, ids, telltale);
  }
  expect(await readWorkspace(owner.workspaceId)).toEqual(before);

  // The same calls must reach something for the owner, or the above has shown nothing.
  const unproven = [];
  for (const entry of all.filter(takesId).toSorted((a, b) => harm(a) - harm(b))) {
    if (!(await reachesSomething(owner, entry, ids))) unproven.push(entry[0]);
  }
  expect(unproven, 'these find nothing even for the owner').toEqual([]);
}, 120_000);

test('every operation has an example', () => {
  const ids = [randomUUID(), 'a'.repeat(64), '1'];
  const lacking = all.filter(([name, operation]) =>
    ids.every((id) => !exampleInput(operation, { id, fileId: fileHash }, overrides[name]).input),
  );
  expect(
    lacking.map(([name]) => name),
    'add these to `overrides`',
  ).toEqual([]);
});
