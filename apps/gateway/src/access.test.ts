import {
  accessTable,
  addOnNames,
  featureFlagsSchema,
  hasProcedure,
  operations,
  restPrefix,
  roles,
  workspaceHeader,
} from '@mailwarden/contracts';
import { expect, test } from 'vitest';
import { authorize } from './access.ts';
import { startTestGateway } from './testing/gateway.ts';

const guarded = [...operations].filter(([, { permission }]) => permission !== 'public');
const refusals = /UNAUTHENTICATED|FEATURE_DISABLED|ROLE_FORBIDDEN|ADD_ON_REQUIRED|WORKSPACE|CROSS/;
const accessCalls = /^\/base\/(session|settings\/workspaces\/w1\/addons)$/;

/** Calls an operation over REST and tRPC. Returns the refusal's code, and checks that a refused call never reached the upstream. */
async function refusalOf(gateway, name, operation, extraHeaders = {}) {
  const headers = { 'content-type': 'application/json', ...extraHeaders };
  const init = (method) => ({ method, headers, body: method === 'GET' ? undefined : '{}' });
  gateway.calls.length = 0;

  const restPath = restPrefix + operation.path.replace(/\{\w+\}/g, 'x');
  const errors = [(await (await gateway.fetch(restPath, init(operation.method))).json()).error];
  if (hasProcedure(operation)) {
    const method = operation.kind === 'query' ? 'GET' : 'POST';
    errors.push(
      (await (await gateway.fetch(`/trpc/${name}`, init(method))).json()).error?.data.error,
    );
  }

  const found = new Set(errors.map((error) => (refusals.test(error?.code) ? error.code : null)));
  expect(found.size, `${name} is refused alike over REST and tRPC`).toBe(1);
  const [refusal] = found;
  if (refusal)
    expect(
      gateway.calls.filter(({ url }) => !accessCalls.test(url)),
      name,
    ).toEqual([]);
  return refusal;
}

/** Tests every operation that should be refused, and one allowed operation for each permission. */
async function expectEach(gateway, expected, headers) {
  const admitted = new Set();
  for (const [name, operation] of guarded) {
    const refusal = expected(accessTable[operation.permission]);
    if (!refusal && admitted.has(operation.permission)) continue;
    admitted.add(operation.permission);
    expect(await refusalOf(gateway, name, operation, headers), name).toBe(refusal);
  }
}

test.each(['', 'mailwarden_session=stale'])(
  'every operation refuses the cookie %j',
  async (cookie) => {
    await expectEach(await startTestGateway(), () => 'UNAUTHENTICATED', { cookie });
  },
);

test.each([...roles, 'admin', 'intern'])('every operation, as %s', async (role) => {
  const gateway = await startTestGateway();
  gateway.user.role = role;
  const name = role === 'admin' ? 'administrator' : role;
  await expectEach(gateway, (rule) =>
    rule.roles === 'signedIn' || rule.roles.includes(name) ? null : 'ROLE_FORBIDDEN',
  );
});

test.each(Object.keys(featureFlagsSchema.shape))('every operation, without %s', async (flag) => {
  const gateway = await startTestGateway({ FEATURE_FLAGS: `{"${flag}":{"IS_ACTIVE":false}}` });
  gateway.user.role = 'admin.vade';
  await expectEach(gateway, (rule) => (rule.flags?.includes(flag) ? 'FEATURE_DISABLED' : null));
});

test.each(addOnNames)('every operation, without the add-on %s', async (addOn) => {
  const gateway = await startTestGateway();
  gateway.user.role = 'admin.vade';
  gateway.user.addOns = addOnNames.filter((name) => name !== addOn);
  await expectEach(gateway, (rule) => (rule.addOn === addOn ? 'ADD_ON_REQUIRED' : null));
});

test.each(Object.entries(accessTable).filter(([, rule]) => rule.addOn))(
  'whatever operation %s guards needs its add-on',
  async (permission, { addOn }) => {
    const attempt = (subscribed) =>
      authorize(
        { kind: 'query', permission },
        {
          request: { headers: {} },
          settings: { FEATURE_FLAGS: featureFlagsSchema.parse({}) },
          session: async () => ({ role: 'administrator' }),
          addOns: async () =>
            addOnNames.map((name) => ({ name, subscribed: subscribed || name !== addOn })),
        },
      );
    await expect(attempt(false)).rejects.toMatchObject({ code: 'ADD_ON_REQUIRED', reason: addOn });
    await expect(attempt(true)).resolves.toBeUndefined();
  },
);

test('every operation refuses a caller that shows another workspace', async () => {
  await expectEach(await startTestGateway(), () => 'WORKSPACE_MISMATCH', {
    [workspaceHeader]: 'w2',
  });
});

test.each([
  [{ origin: 'https://other.example' }, 'CROSS_ORIGIN'],
  [{ origin: 'null' }, 'CROSS_ORIGIN'],
  [{ 'sec-fetch-site': 'cross-site' }, 'CROSS_ORIGIN'],
  [{ origin: 'https://console.example' }, null],
  [{}, null],
])('every write, with %j', async (headers, expected) => {
  const gateway = await startTestGateway({ PUBLIC_URL: 'https://console.example/' });
  gateway.user.role = 'admin.vade';
  for (const [name, operation] of operations) {
    if (operation.kind === 'query') continue;
    expect(await refusalOf(gateway, name, operation, headers), name).toBe(expected);
  }
});
