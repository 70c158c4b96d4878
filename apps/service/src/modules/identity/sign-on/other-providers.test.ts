import { randomUUID } from 'node:crypto';
import { contract, upstreamContract } from '@mailwarden/contracts';
import { afterAll, expect, test } from 'vitest';
import { createBrowser } from '../../../testing/browser.ts';
import { describeOnEitherEngine } from '../../../testing/engines.ts';
import { startOidcProvider } from '../../../testing/oidc-provider.ts';
import { useService } from '../../../testing/service.ts';

const { session, users, workspaces } = contract;
const origin = 'http://127.0.0.1:8080';
const provider = await startOidcProvider();
afterAll(() => provider.stop());

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });

describeOnEitherEngine((location) => {
  const service = useService(location);

  async function bindProvider() {
    const vendor = await service.tenant({ role: 'admin.vade' });
    const tid = randomUUID();
    const email = `ana@${tid}.example`;
    const binding = {
      kind: 'other',
      issuer: provider.issuerOf(tid),
      clientId: 'first',
      clientSecret: 'secret',
      hostedDomains: [`${tid}.example`],
    };
    const rebind = (change) =>
      vendor.call(workspaces.saveSignOn, { ...binding, revision: 1, ...change });
    await rebind({ revision: 0 });

    const invite = async (address = email) =>
      (await vendor.call(users.invite, { email: address, role: 'soc' })).token;

    /** Returns the role of the session that begins. */
    async function signOn(claims, invitation = undefined) {
      const browser = createBrowser(() => service.url);
      const { url } = await browser.call(session.startSignOn, { origin, email, invitation });
      await browser.call(session.finishSignOn, { search: await provider.consent(url, claims) });
      return (await browser.call(upstreamContract.session)).role;
    }
    return { vendor, tid, email, rebind, invite, signOn };
  }

  test('the holder of an invitation joins though the provider has not verified the address', async () => {
    const { email, invite, signOn } = await bindProvider();
    const claims = { sub: 'ana', email, email_verified: false };
    expect(await signOn(claims, await invite())).toBe('soc');
    await refused(signOn({ ...claims, sub: 'someone else' }), 'NOT_ADMITTED');
  });

  test('an account without a mailbox goes by its sign-in name', async () => {
    const { email, invite, signOn } = await bindProvider();
    const invitation = await invite();
    const claims = { sub: 'ana', preferred_username: email.toUpperCase() };
    await refused(
      signOn({ sub: 'bo', preferred_username: 'bo@other.example' }, invitation),
      'NOT_ADMITTED',
    );
    await refused(signOn({ sub: 'bo', preferred_username: 'bo' }, invitation), 'PROVIDER_FAILED');
    expect([await signOn(claims, invitation), await signOn(claims)]).toEqual(['soc', 'soc']);
  });

  test('a multi-tenant issuer cannot be bound, and one that is bound admits nobody new', async () => {
    const { vendor, email, rebind, invite, signOn } = await bindProvider();
    for (const tenant of ['common', 'organizations', 'consumers']) {
      await refused(rebind({ issuer: provider.issuerOf(tenant) }), 'ISSUER_MULTI_TENANT');
    }

    const issuer = provider.issuerOf('common');
    await service.db
      .updateTable('signOnProviders')
      .set({ issuer })
      .where('workspaceId', '=', vendor.workspaceId)
      .execute();
    await refused(signOn({ sub: 'stranger', email }, await invite()), 'NOT_ADMITTED');
    await rebind({ issuer, clientSecret: 'renewed' });
  });

  test('Entra’s members keep their accounts under a new client, which changes their subjects', async () => {
    const { vendor, tid, email, rebind, invite, signOn } = await bindProvider();
    const claims = { tid, oid: randomUUID(), email };
    await signOn({ ...claims, sub: 'for the first' }, await invite());
    await rebind({ clientId: 'second' });

    for (const other of [{ oid: randomUUID() }, { tid: randomUUID() }]) {
      await refused(signOn({ ...claims, ...other, sub: 'stranger' }), 'NOT_ADMITTED');
    }
    expect(await signOn({ ...claims, sub: 'for the second' })).toBe('soc');
    expect((await vendor.call(users.list)).members).toHaveLength(2);
    await refused(invite(), 'ALREADY_MEMBER');
  });

  test('a member whom a new client does not recognise can be invited again', async () => {
    const { email, rebind, invite, signOn } = await bindProvider();
    await signOn({ sub: 'for the first', email }, await invite());
    await rebind({ clientId: 'second' });

    const claims = { sub: 'for the second', email };
    await refused(signOn(claims), 'NOT_ADMITTED');
    expect([await signOn(claims, await invite()), await signOn(claims)]).toEqual(['soc', 'soc']);
  });
});
