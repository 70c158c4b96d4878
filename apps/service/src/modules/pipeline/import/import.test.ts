import { request } from 'node:http';
import { contentHash } from '@mailwarden/analysis';
import { contract } from '@mailwarden/contracts';
import { makeMbox, makeMessage } from '@mailwarden/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { describeOnEitherEngine } from '../../../testing/engines.ts';
import { useService } from '../../../testing/service.ts';
import { packSource, readSources, saveSources } from '../../messages/source-store.ts';
import { addProgress, endUpload, insertImport, insertItems } from './store.ts';

const many = (count) => Array.from({ length: count }, () => makeMessage());

/** An upload that a killed service stored and never judged, with one message in each batch. */
async function leaveBehind(db, { workspaceId }, messages) {
  const ref = { workspaceId, importId: crypto.randomUUID() };
  await insertImport(db, ref, 'a.mbox');
  for (const [place, message] of messages.entries()) {
    const source = Buffer.from(message);
    const hash = contentHash(source);
    await saveSources(db, workspaceId, [await packSource(hash, source)]);
    await insertItems(db, { ...ref, batch: place + 1 }, [{ position: place + 1, hash }]);
  }
  await addProgress(db, ref, { found: messages.length, failures: [] });
  await endUpload(db, ref, 'complete');
  return ref;
}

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

  test('recipients past the limit are counted', async () => {
    const user = await service.tenant();
    const to = Array.from({ length: 53 }, (_, place) => `p${place}@company.example`).join(', ');
    expect(await user.importFile(makeMessage({ to }))).toMatchObject({
      added: 1,
      omittedRecipients: 3,
    });
    expect(await user.search()).toHaveLength(50);
  });

  test('sent mail and drafts in a Takeout file are counted, and not logged', async () => {
    const user = await service.tenant();
    const labelled = (subject, labels, ...more) =>
      makeMessage({ subject, headers: ['X-GM-THRID: 1', `X-Gmail-Labels: ${labels}`, ...more] });
    const file = makeMbox([
      labelled('sent', 'Archived,Sent'),
      labelled('draft', 'Drafts'),
      labelled('French', '=?UTF-8?Q?Ouvert,Messages_envoy=C3=A9s?='),
      labelled('Japanese', '送信済みメール'),
      labelled('received', 'Inbox,"Sent, to check",Sent items'),
      labelled('to oneself', 'Sent,Inbox'),
      labelled(
        'forged owner',
        'Sent',
        'Received: from a ([192.0.2.1])\n by mx.google.com with ESMTPS',
      ),
      makeMessage({
        subject: 'forged label',
        headers: ['Received: by mx.company.example', 'X-Gmail-Labels: Sent'],
      }),
    ]);

    expect(await user.importFile(file)).toMatchObject({
      status: 'done',
      total: 4,
      added: 4,
      outgoing: 4,
    });
    expect((await user.search()).map(({ subject }) => subject).sort()).toEqual([
      'forged label',
      'forged owner',
      'received',
      'to oneself',
    ]);
    expect(await user.importFile(labelled('sent', 'Sent'))).toMatchObject({
      status: 'done',
      total: 0,
      outgoing: 1,
    });
  });

  test('a message that always fails is named and set aside, and the rest of its batch goes in', async () => {
    const user = await service.tenant();
    await sql`alter table emails add constraint poison check (subject <> 'Poison')`.execute(
      service.db,
    );
    const file = makeMbox([...many(9), makeMessage({ subject: 'Poison' }), ...many(10)]);

    expect(await user.importFile(file)).toMatchObject({
      status: 'done',
      added: 19,
      duplicates: 0,
      failures: [{ position: 10, code: 'MESSAGE_FAILED' }],
    });
    await sql`alter table emails drop constraint poison`.execute(service.db);
    expect(await user.importFile(file)).toMatchObject({ added: 1, duplicates: 19, failed: 0 });
  });

  test('workspaces take turns, batch by batch', async () => {
    const [large, small] = [await service.tenant(), await service.tenant()];
    const refs = [];
    await service.restart(async (db) => {
      refs.push(await leaveBehind(db, large, many(12)), await leaveBehind(db, small, many(1)));
    });
    await Promise.all([large.followImport(refs[0].importId), small.followImport(refs[1].importId)]);

    const logged = await service.db
      .selectFrom('emails')
      .select('workspaceId')
      .where('workspaceId', 'in', [large.workspaceId, small.workspaceId])
      .orderBy('position')
      .execute();
    expect(logged).toHaveLength(13);
    expect(logged.findIndex(({ workspaceId }) => workspaceId === small.workspaceId)).toBeLessThan(
      3,
    );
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
    let ref = null;
    await service.restart(async (db) => {
      ref = await leaveBehind(db, user, [makeMessage({ subject: 'Left behind' })]);
    });
    expect(await user.followImport(ref.importId)).toMatchObject({ status: 'done', added: 1 });
    expect(await user.search()).toMatchObject([{ subject: 'Left behind' }]);
  });
});
