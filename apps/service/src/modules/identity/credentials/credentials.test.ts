import {
  allowBlockListContract,
  developersContract as contract,
  emailsContract,
  eventsContract,
  issueToken,
  isWrite,
  operations,
  remoteIsolationContract,
  toHttpCall,
  upstreamContract,
  usersContract,
} from '@mailwarden/contracts';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createClient } from '../../../testing/client.ts';
import { describeOnEitherEngine } from '../../../testing/engines.ts';
import { useService } from '../../../testing/service.ts';

const callsPerMinute = 150;
const past = new Date(Date.now() - 1000);

describeOnEitherEngine((location) => {
  const service = useService(location, { API_CALLS_PER_MINUTE: String(callsPerMinute) });
  const create = (user, draft) => user.call(contract.createCredential, { name: 'SIEM', ...draft });
  const list = async (user) => (await user.call(contract.listCredentials)).items;
  const change = ({ clientId }, columns) =>
    service.db.updateTable('credentials').set(columns).where('id', '=', clientId).execute();
  const changeMember = ({ userId }, columns) =>
    service.db.updateTable('memberships').set(columns).where('userId', '=', userId).execute();
  const changeWorkspace = ({ workspaceId }, columns) =>
    service.db.updateTable('workspaces').set(columns).where('id', '=', workspaceId).execute();

  async function signIn({ clientId, clientSecret }) {
    const { accessToken } = await service.visitor().call(issueToken, { clientId, clientSecret });
    return createClient(() => service.url, { authorization: `Bearer ${accessToken}` });
  }
  const refusal = (call) =>
    call.then(
      () => null,
      ({ code }) => code,
    );
  const standing = async (credential, program) => [
    await refusal(signIn(credential)),
    await refusal(program.call(emailsContract.list)),
  ];
  const working = [null, null];
  const shutOut = ['INVALID_CLIENT', 'UNAUTHENTICATED'];

  test('a new credential is a read-only analyst, whose secret is shown once and stored hashed', async () => {
    const user = await service.tenant();
    const { clientSecret, ...made } = await create(user);
    expect(made).toMatchObject({ role: 'soc', readOnly: true, status: 'active', lastUsedAt: null });
    expect(await list(user)).toEqual([made]);

    const program = await signIn({ ...made, clientSecret });
    expect(await program.call(upstreamContract.session)).toMatchObject({
      workspaceID: user.workspaceId,
      role: 'soc',
    });
    expect((await list(user))[0].lastUsedAt).not.toBeNull();
    const { rows } = await sql`select c::text from credentials c union all
      select t::text from access_tokens t union all select e::text from events e`.execute(
      service.db,
    );
    expect(JSON.stringify(rows)).not.toMatch(/mw[st]_/);
    for (const wrong of [{ clientSecret: `${clientSecret}x` }, { clientId: 'x', clientSecret }]) {
      expect(await refusal(signIn({ ...made, ...wrong }))).toBe('INVALID_CLIENT');
    }
  });

  test('a read-only credential is refused every write, and any credential what is personal', async () => {
    const user = await service.tenant({ role: 'admin.vade' });
    const program = await signIn(await create(user, { role: 'admin.vade', readOnly: true }));
    for (const [name, operation] of operations) {
      if (operation.permission === 'public' || !(operation.isPersonal || isWrite(operation)))
        continue;
      const { path, method } = toHttpCall(operation, {});
      const { error } = await (await program.fetch(path, { method })).json();
      expect(error.code, name).toBe(
        operation.isPersonal ? 'PERSON_REQUIRED' : 'READ_ONLY_CREDENTIAL',
      );
    }
  });

  test('no token leaves its workspace, or lets in someone who would outlast it', () => {
    const reaching =
      /^(workspaces\.(list|switch|create|update|saveSignOn)|users\.(invite|update)|roleMapping\.(save|connect))/;
    const open = [...operations].filter(
      ([name, { isPersonal }]) => reaching.test(name) && !isPersonal,
    );
    expect(open.map(([name]) => name)).toEqual([]);
  });

  test('a credential with a role writes under that role and the add-ons, in its own name', async () => {
    const user = await service.tenant();
    const entry = { list: 'block', entries: ['bad.example'] };
    const analyst = await signIn(await create(user, { role: 'soc' }));
    expect(await refusal(analyst.call(allowBlockListContract.create, entry))).toBe(
      'ROLE_FORBIDDEN',
    );

    const made = await create(user, { name: 'SOAR', role: 'administrator' });
    const program = await signIn(made);
    await program.call(allowBlockListContract.create, entry);
    const invitation = await user.call(usersContract.invite, {
      email: 'new@company.example',
      role: 'soc',
    });
    await program.call(usersContract.revokeInvitation, invitation);
    expect((await user.call(eventsContract.list, { query: 'actor:SOAR' })).items).toMatchObject(
      Array(2).fill({ actor: `SOAR [API ${made.clientId.slice(0, 8)}]` }),
    );
    await changeWorkspace(user, { addOns: ['t2i'] });
    expect(await refusal(program.call(remoteIsolationContract.getSetUp))).toBe('ADD_ON_REQUIRED');
  });

  test('without the add-on credentials stop, and can still be listed and revoked', async () => {
    const user = await service.tenant();
    const [kept, revoked] = [await create(user), await create(user)];
    const program = await signIn(kept);
    await changeWorkspace(user, { addOns: ['rbi'] });
    expect(await standing(kept, program)).toEqual(shutOut);
    expect(await list(user)).toMatchObject(
      Array(2).fill({ status: 'suspended', lacksAddOn: true }),
    );
    expect(await refusal(create(user))).toBe('ADD_ON_REQUIRED');
    expect(await refusal(user.call(contract.rotateCredential, kept))).toBe('ADD_ON_REQUIRED');
    await user.call(contract.revokeCredential, revoked);

    await changeWorkspace(user, { addOns: ['t2i'] });
    expect(await standing(kept, program)).toEqual(working);
    expect(await refusal(signIn(revoked))).toBe('INVALID_CLIENT');
  });

  test('a rotation that is sent again leaves the secret in use its overlap, and no more', async () => {
    const user = await service.tenant();
    const inUse = await create(user);
    const program = await signIn(inUse);
    const rotate = (overlapHours) =>
      user.call(contract.rotateCredential, { clientId: inUse.clientId, overlapHours });
    const lost = await rotate(24);
    const again = await rotate(48);
    expect(await standing(inUse, program)).toEqual(working);
    expect(again.oldSecrets).toEqual([
      { secretEnding: inUse.secretEnding, worksUntil: lost.oldSecretUntil },
      { secretEnding: lost.secretEnding, worksUntil: again.oldSecretUntil },
    ]);

    const hurried = await rotate(1);
    expect(hurried.oldSecrets).toMatchObject(Array(3).fill({ worksUntil: hurried.oldSecretUntil }));
    expect((await rotate(0)).oldSecrets).toEqual([]);
    expect(await standing(inUse, program)).toEqual(shutOut);
  });

  test('nobody makes, rotates or revokes a credential above their own role', async () => {
    const reseller = await service.tenant({ role: 'reseller' });
    const user = await service.tenant({ workspaceId: reseller.workspaceId });
    const made = await create(user, { role: 'administrator' });
    const before = await list(user);
    for (const call of [
      () => create(user, { role: 'admin.vade' }),
      () => create(user, { role: 'reseller' }),
      () => create(reseller, { role: 'administrator' }),
      () => reseller.call(contract.rotateCredential, made),
      () => reseller.call(contract.revokeCredential, made),
    ]) {
      expect(await refusal(call())).toBe('ROLE_TOO_HIGH');
    }
    expect(await list(user)).toEqual(before);
  });

  test('after a rotation the old secret and its tokens work until the overlap ends', async () => {
    const user = await service.tenant();
    const first = await create(user, { expiresInDays: 1 });
    const program = await signIn(first);
    const second = await user.call(contract.rotateCredential, { ...first, expiresInDays: 30 });
    const renewed = await signIn(second);
    expect(second.expiresAt > first.expiresAt).toBe(true);
    expect(await standing(first, program)).toEqual(working);

    const overlaps = service.db
      .updateTable('oldSecrets')
      .where('credentialId', '=', first.clientId);
    await overlaps.set({ worksUntil: past }).execute();
    expect(await standing(first, program)).toEqual(shutOut);
    expect(await standing(second, renewed)).toEqual(working);
    await user.call(contract.rotateCredential, { ...first, overlapHours: 0 });
    expect(await standing(second, renewed)).toEqual(shutOut);
  });

  test.each([
    ['revoked', (user, made) => user.call(contract.revokeCredential, made)],
    ['expired', (_, made) => change(made, { expiresAt: past })],
  ])('a credential that is %s ends at once, with its tokens', async (status, end) => {
    const user = await service.tenant();
    const made = await create(user);
    const program = await signIn(made);
    await end(user, made);
    expect(await standing(made, program)).toEqual(shutOut);
    expect(await list(user)).toMatchObject([{ status }]);
    expect(await refusal(user.call(contract.rotateCredential, made))).toBe('CREDENTIAL_ENDED');
  });

  test('an old secret falls with its own maker, though a colleague has rotated it', async () => {
    const reseller = await service.tenant({ role: 'reseller' });
    const colleague = await service.tenant({ workspaceId: reseller.workspaceId });
    const made = await create(reseller);
    const program = await signIn(made);
    const taken = await colleague.call(contract.rotateCredential, made);
    expect(await standing(made, program)).toEqual(working);

    await changeWorkspace(reseller, { partnerAccess: false });
    expect(await standing(made, program)).toEqual(shutOut);
    expect(await standing(taken, await signIn(taken))).toEqual(working);
  });

  test('a token ends after its hour', async () => {
    const made = await create(await service.tenant());
    const program = await signIn(made);
    const tokens = service.db.updateTable('accessTokens').where('credentialId', '=', made.clientId);
    await tokens.set({ expiresAt: past }).execute();
    expect(await standing(made, program)).toEqual([null, 'UNAUTHENTICATED']);
  });

  test.each([
    ['reseller', (maker) => changeWorkspace(maker, { partnerAccess: false })],
    ['administrator', (maker) => changeMember(maker, { disabled: true })],
    ['administrator', (maker) => changeMember(maker, { role: 'help_desk' })],
  ])(
    'a credential falls with its %s, case %#, and a colleague can take it over',
    async (role, fall) => {
      const maker = await service.tenant({ role });
      const colleague = await service.tenant({ workspaceId: maker.workspaceId });
      const made = await create(maker);
      const program = await signIn(made);
      await fall(maker);
      expect(await standing(made, program)).toEqual(shutOut);
      expect(await list(colleague)).toMatchObject([{ status: 'suspended' }]);

      const taken = await colleague.call(contract.rotateCredential, made);
      expect(taken).toMatchObject({
        status: 'active',
        madeBy: colleague.email,
        oldSecretUntil: null,
      });
      expect(await standing(made, program)).toEqual(shutOut);
      expect(await standing(taken, await signIn(taken))).toEqual(working);
    },
  );

  test('the tokens of a credential share one rate limit, which says when to come back', async () => {
    const user = await service.tenant();
    const made = await create(user);
    const programs = [await signIn(made), await signIn(made)];
    await change(made, { calls: callsPerMinute - 5, callsUntil: new Date(Date.now() + 600_000) });
    const calls = programs.flatMap((program) =>
      Array.from({ length: 4 }, () => program.fetch('/emails')),
    );
    const refused = (await Promise.all(calls)).filter(({ status }) => status === 429);

    expect(refused).toHaveLength(3);
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(1);
    const lookUp = async () => (await programs[0].fetch('/session')).status;
    await change(made, { lookUps: 2 * callsPerMinute - 1 });
    expect([await lookUp(), await lookUp()]).toEqual([200, 429]);

    const other = await create(user);
    expect(await standing(other, await signIn(other))).toEqual(working);
    await change(made, { callsUntil: past });
    expect(await standing(made, programs[0])).toEqual(working);
  });

  test('another system’s bearer token does not displace the cookie', async () => {
    const user = await service.tenant();
    const statusWith = async (token) =>
      (await user.fetch('/session', { headers: { authorization: `Bearer ${token}` } })).status;
    expect([await statusWith('of.a.proxy'), await statusWith('mwt_ended')]).toEqual([200, 401]);
  });
});
