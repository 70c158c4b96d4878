import { request } from 'node:http';
import { contentHash } from '@mailwarden/analysis';
import { contract } from '@mailwarden/contracts';
import { makeMbox, makeMessage } from '@mailwarden/testing';
import { expect, test } from 'vitest';
import { describeOnEitherEngine } from '../../../testing/engines.ts';
import { useService } from '../../../testing/service.ts';
import { packSource, readSources, saveSources } from '../../messages/source-store.ts';
import { addProgress, endUpload, insertImport, insertItems } from './store.ts';

const many = (count) => Array.from({ length: count }, () => makeMessage());

describeOnEitherEngine((location) => {
  const service = useService(location);
  const importsOf = ({ workspaceId }) =>
    service.db.selectFrom('imports').selectAll().where('workspaceId', '=', workspaceId).execute();

  test('a bad message is listed with its cause, the rest go in, and a second time adds nothing', async () => {
    const user = await service.tenant();
    const [repeated, ...others] = many(250);
    const file = makeMbox([repeated, 'No headers here.', repeated, ...others]);
    const failures = [{ position: 2, code: 'MESSAGE_MALFORMED' }];

    expect(await user.importFile(file)).toMatchObject({
      filename: 'メール.mbox',
      status: 'done',
      total: 252,
      added: 250,
      duplicates: 1,
      failures,
    });
    expect(await user.importFile(file)).toMatchObject({ added: 0, duplicates: 251, failures });
    expect(await user.importFile(repeated.replaceAll('\n', '\r\n'))).toMatchObject({ added: 0 });
    expect(await user.search()).toHaveLength(250);
    expect((await user.call(contract.events.list, { query: 'imported' })).total).toBe(3);
  });

  test('two imports of one file at once add each message once', async () => {
    const user = await service.tenant();
    const messages = many(50);
    const [a, b] = await Promise.all([
      user.importFile(makeMbox(messages)),
      user.importFile(makeMbox(messages.toReversed())),
    ]);
    expect([a.added + b.added, a.duplicates + b.duplicates]).toEqual([50, 50]);
  });

  test('a message is its content, not its Message-ID, and its source is kept', async () => {
    const user = await service.tenant();
    const original = Buffer.from(makeMessage());
    await user.importFile(original);
    expect(await user.importFile(`${original}P.S.`)).toMatchObject({ added: 1 });
    const hash = contentHash(original);
    expect((await readSources(service.db, user.workspaceId, [hash])).get(hash)).toEqual(original);
  });

  test.each([
    [
      { to: 'a@company.example, B@company.example, c@other.example' },
      ['a@company.example', 'b@company.example'],
    ],
    [{ to: 'a@other.example, b@other.example' }, ['a@other.example', 'b@other.example']],
    [
      { to: 'list@other.example', headers: ['Delivered-To: me@company.example'] },
      ['me@company.example'],
    ],
    [{ to: 'undisclosed-recipients:;' }, ['']],
  ])('%j gets a row for %j', async (message, recipients) => {
    const user = await service.tenant({ domains: ['company.example'] });
    expect(await user.importFile(makeMessage(message))).toMatchObject({ added: 1 });
    expect((await user.search()).map(({ to }) => to).sort()).toEqual(recipients);
  });

  test('text that PostgreSQL would refuse does not stop a message', async () => {
    const user = await service.tenant();
    const hostile = makeMessage({
      subject: '=?utf-8?Q?nul=00?= =?utf-16be?B?2AA=?=',
      to: `${Array.from({ length: 300 }, () => crypto.randomUUID()).join('')}@company.example`,
      html: '<a href="https://a.example/&#0;">&#xD800;\0</a>',
    });
    expect(await user.importFile(hostile)).toMatchObject({ added: 1, failed: 0 });
  });

  test.each([
    ['', 'EMPTY_FILE'],
    ['name;amount\nAna;12\n', 'NOT_MAIL'],
    [`%PDF-1.7\n${'0'.repeat(8_000_000)}`, 'NOT_MAIL'],
  ])('a file that is no mail is refused and leaves nothing, case %#', async (content, code) => {
    const user = await service.tenant();
    await expect(user.importFile(content)).rejects.toMatchObject({ status: 422, code });
    expect(await importsOf(user)).toEqual([]);
  });

  test.each([[[]], [['upload']], [['file', 'file']]])(
    'the fields %j are refused',
    async (fields) => {
      const user = await service.tenant();
      const body = new FormData();
      for (const field of fields) body.append(field, new Blob([makeMessage()]));
      const response = await user.fetch('/emails/import', { method: 'POST', body });
      expect((await response.json()).error.code).toBe('ONE_FILE_EXPECTED');
    },
  );

  test('the help desk cannot import, and no workspace sees another’s import', async () => {
    const helpDesk = await service.tenant({ role: 'help_desk' });
    await expect(helpDesk.importFile(makeMessage())).rejects.toMatchObject({ status: 403 });
    expect(await importsOf(helpDesk)).toEqual([]);

    const { id } = await (await service.tenant()).importFile(makeMessage());
    const stranger = await service.tenant();
    await expect(stranger.call(contract.emails.getImport, { id })).rejects.toMatchObject({
      status: 404,
    });
  });

  test('an upload that is cut keeps whole messages only, and a second one adds the rest', async () => {
    const user = await service.tenant();
    const file = makeMbox(many(1000));
    const upload = request(`${service.url}/emails/import`, {
      method: 'POST',
      headers: { cookie: user.cookie, 'content-type': 'multipart/form-data; boundary=edge' },
    }).on('error', () => {});
    upload.write('--edge\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n');
    upload.write(file.slice(0, -40));
    await expect.poll(() => importsOf(user)).toHaveLength(1);
    upload.destroy();

    const [{ id }] = await importsOf(user);
    const cut = await user.followImport(id);
    expect(cut).toMatchObject({ status: 'interrupted', failed: 0 });
    expect(await user.importFile(file)).toMatchObject({
      added: 1000 - cut.added,
      duplicates: cut.added,
    });
  });

  test('stored messages whose job was lost are judged at the next start', async () => {
    const user = await service.tenant();
    const ref = { workspaceId: user.workspaceId, importId: crypto.randomUUID() };
    const source = Buffer.from(makeMessage({ subject: 'Left behind' }));
    const hash = contentHash(source);
    await service.restart(async (db) => {
      await insertImport(db, ref, 'a.eml');
      await saveSources(db, ref.workspaceId, [await packSource(hash, source)]);
      await insertItems(db, { ...ref, batch: 1 }, [{ position: 1, hash }]);
      await addProgress(db, ref, { found: 1, failures: [] });
      await endUpload(db, ref, 'complete');
    });
    expect(await user.followImport(ref.importId)).toMatchObject({ status: 'done', added: 1 });
    expect(await user.search()).toMatchObject([{ subject: 'Left behind' }]);
  });
});
