import { contract } from '@mailwarden/contracts';
import { afterAll, expect, test } from 'vitest';
import { describeOnEitherEngine } from '../../../testing/engines.ts';
import { startDirectory } from '../../../testing/google-directory.ts';
import { maildirSystem, openOffice } from '../../../testing/mail-systems.ts';
import { useService } from '../../../testing/service.ts';
import { insertLinkReport } from '../../links/link-report-store.ts';

const { generalSettings, indicators, remoteIsolation, roleMapping } = contract;
const directory = await startDirectory();
afterAll(() => directory.stop());

describeOnEitherEngine((location) => {
  const service = useService(location, directory.environment);

  test('the mailboxes’ domain is refused as an indicator, though the workspace names none', async () => {
    const { user, domain } = await openOffice(service, maildirSystem(location));
    const entries = [domain, `mail.${domain}`, `https://${domain}/`];
    const refusals = { added: 0, rejections: Array(3).fill({ code: 'OWN_DOMAIN' }) };
    expect(await user.call(indicators.add, { entries })).toMatchObject(refusals);

    const body = new FormData();
    body.set('file', new Blob([entries.join('\n')]), 'list.txt');
    const imported = await user.fetch(indicators.import.path, { method: 'POST', body });
    expect(await imported.json()).toMatchObject(refusals);

    const link = {
      workspaceId: user.workspaceId,
      emailId: null,
      url: `https://${domain}/`,
      domain,
    };
    const mail = { subject: '', fromAddress: '', foldedSubject: '', foldedFrom: '' };
    await insertLinkReport(service.db, { ...link, ...mail }, `ana@${domain}`, []);
    const [{ id }] = (await user.call(remoteIsolation.list)).items;
    await expect(
      user.call(remoteIsolation.judge, { id, status: 'malicious' }),
    ).rejects.toMatchObject({ code: 'LINK_TOO_BROAD', reason: 'OWN_DOMAIN' });

    const stranger = await service.tenant();
    expect(await stranger.call(indicators.add, { entries: [domain] })).toMatchObject({ added: 1 });
  });

  test('the mailboxes’ domains and the directory’s people are suggested until they are protected', async () => {
    const { user, domain, addresses } = await openOffice(service, maildirSystem(location), [
      'ana',
      'bo',
      'cy',
    ]);
    const suggest = () => user.call(generalSettings.suggest);
    async function save(changes) {
      const { version } = await user.call(generalSettings.get);
      await user.call(generalSettings.update, { version, ...changes });
    }
    expect(await suggest()).toEqual({ domains: [domain], people: [] });

    const [unconnected, ana, bo, cy] = [`dee@${domain}`, ...addresses].map((address) => {
      const name = `Person ${address.split('@')[0]}`;
      directory.people.set(address, { id: address, name: { fullName: name }, roleIds: [] });
      return { name, address };
    });
    await user.call(roleMapping.connect, {
      keyFile: directory.keyFile,
      adminEmail: unconnected.address,
    });
    await save({ people: [{ ...bo, name: 'Bo, as typed' }] });
    expect(await suggest()).toEqual({ domains: [domain], people: [ana, cy] });

    directory.grantedScopes.clear();
    expect(await suggest()).toEqual({ domains: [domain], people: [] });
    await save({ domains: [domain] });
    expect(await suggest()).toEqual({ domains: [], people: [] });
  });
});
