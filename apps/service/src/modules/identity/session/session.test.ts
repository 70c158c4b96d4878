import { contract, upstreamContract, workspaceHeader } from '@mailwarden/contracts';
import { expect, test } from 'vitest';
import { describeOnEitherEngine } from '../../../testing/engines.ts';
import { password, useService } from '../../../testing/service.ts';
import { insertMembership } from '../stores/workspace-store.ts';
import { resetPassword } from './accounts.ts';

const { login, refresh } = contract.session;
const day = 86_400_000;

describeOnEitherEngine((location) => {
  const service = useService(location);
  const setSession = ({ userId }, values) =>
    service.db.updateTable('sessions').set(values).where('userId', '=', userId).execute();
  const readSession = ({ userId }) =>
    service.db.selectFrom('sessions').selectAll().where('userId', '=', userId).executeTakeFirst();

  test('the three known calls are exact on the wire', async () => {
    const user = await service.tenant({ role: 'soc', domains: ['company.example'] });
    const get = async (path) => (await user.fetch(path)).json();

    expect(await get('/session')).toEqual({
      Domains: ['company.example'],
      displayName: 'Tester',
      workspaceID: user.workspaceId,
      preferredLanguage: 'en',
      role: 'soc',
      licenseState: 'active',
    });
    expect(await get(`/settings/workspaces/${user.workspaceId}/addons`)).toEqual([
      { name: 't2i', subscribed: true },
      { name: 'rbi', subscribed: true },
    ]);
    expect(await get('/logout?redirectUri=/login')).toEqual({ redirect: '/login' });
    await expect(user.call(upstreamContract.session)).rejects.toMatchObject({
      status: 401,
      code: 'UNAUTHENTICATED',
    });
  });

  test.each(['https://other.example', '//other.example', '/\\other.example', '/\t/other.example'])(
    'logout does not lead to %j',
    async (redirectUri) => {
      const reply = await service.visitor().call(upstreamContract.logout, { redirectUri });
      expect(reply).toEqual({ redirect: '/login' });
    },
  );

  test('the cookie is out of reach of scripts, and its token is not stored', async () => {
    const user = await service.tenant();
    const { headers } = await service.visitor().fetch(login.path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ email: ` ${user.email.toUpperCase()} `, password }),
    });
    expect(headers.get('set-cookie')).toMatch(
      /^mailwarden_session=[\w-]{43};.*HttpOnly; SameSite=Lax/,
    );
    expect(JSON.stringify(await readSession(user))).not.toContain(user.cookie.split('=')[1]);
  });

  test('a refresh extends a session up to its lifetime, and cannot revive it', async () => {
    const user = await service.tenant();
    const createdAt = new Date(Date.now() - 6.9 * day);
    await setSession(user, { createdAt });
    const before = Date.now();
    expect((await user.call(refresh)).expiresIn).toBeGreaterThanOrEqual(before + 30 * 60_000);
    expect((await readSession(user)).expiresAt).toEqual(new Date(createdAt.getTime() + 7 * day));

    await setSession(user, { expiresAt: new Date(before) });
    await expect(user.call(refresh)).rejects.toMatchObject({ status: 401 });
  });

  test('parallel guesses stop at the limit, without locking the owner out', async () => {
    const { email } = await service.tenant();
    const guesser = service.visitor('192.0.2.66');
    const guesses = Array.from({ length: 13 }, () =>
      guesser.call(login, { email, password: 'guess' }).catch(({ code }) => code),
    );
    const codes = await Promise.all(guesses);
    expect(codes.filter((code) => code === 'INVALID_CREDENTIALS')).toHaveLength(10);
    await expect(guesser.call(login, { email, password })).rejects.toMatchObject({ status: 429 });
    expect(await service.visitor('192.0.2.7').call(login, { email, password })).toMatchObject({
      status: 'OK',
    });

    await service.db.updateTable('signInAttempts').set({ expiresAt: new Date() }).execute();
    expect(await guesser.call(login, { email, password })).toMatchObject({ status: 'OK' });
  });

  test('an unknown account is answered like a wrong password', async () => {
    const attempt = service.visitor().call(login, { email: 'nobody@company.example', password });
    await expect(attempt).rejects.toMatchObject({ status: 400, code: 'INVALID_CREDENTIALS' });
  });

  test('sign-ins and failures are in the audit trail, with their address', async () => {
    const user = await service.tenant();
    const attempt = service
      .visitor('2001:db8::5')
      .call(login, { email: user.email, password: 'x' });
    await expect(attempt).rejects.toMatchObject({ status: 400 });

    expect((await user.call(contract.events.list)).items).toMatchObject([
      { action: 'session.signInFailed', actor: user.email, ip: '2001:db8::5' },
      { action: 'session.signedIn', actor: user.email, ip: '127.0.0.1' },
    ]);
    const found = await user.call(contract.events.list, {
      query: 'ip:2001:db8::/64 action:failed',
    });
    expect(found.total).toBe(1);
  });

  test('a reset password replaces the old one and ends its sessions', async () => {
    const user = await service.tenant();
    const { email } = user;
    const renewed = await resetPassword(service.db, email);
    await expect(user.call(refresh)).rejects.toMatchObject({ status: 401 });
    await expect(user.call(login, { email, password })).rejects.toMatchObject({ status: 400 });
    expect(await user.call(login, { email, password: renewed })).toMatchObject({ status: 'OK' });
  });

  test('a session enters only the workspaces of its user', async () => {
    const [user, other] = [await service.tenant(), await service.tenant()];
    const { workspaceId } = other;
    const notFound = { status: 404, code: 'NOT_FOUND' };
    await expect(user.call(contract.workspaces.switch, { workspaceId })).rejects.toMatchObject(
      notFound,
    );
    await expect(
      user.call(upstreamContract.addOns, { workspaceID: workspaceId }),
    ).rejects.toMatchObject(notFound);
    expect((await user.call(upstreamContract.session)).workspaceID).toBe(user.workspaceId);

    await insertMembership(service.db, { userId: user.userId, workspaceId, role: 'help_desk' });
    await user.call(contract.workspaces.switch, { workspaceId });
    expect(await user.call(upstreamContract.session)).toMatchObject({
      workspaceID: workspaceId,
      role: 'help_desk',
    });
    const stale = await user.fetch('/emails', { headers: { [workspaceHeader]: user.workspaceId } });
    expect(stale.status).toBe(409);
  });
});
