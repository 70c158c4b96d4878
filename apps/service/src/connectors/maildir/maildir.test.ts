import { randomUUID } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { describeConnector } from '../testing/conformance.ts';
import { mail, setScene } from '../testing/fixture.ts';
import { openMaildirStore } from '../testing/maildir-store.ts';
import { realpath } from './file-system/calls.ts';
import { toMailboxError } from './mailbox.ts';
import { createMaildirConnector } from './maildir.ts';

const root = mkdtempSync(join(tmpdir(), 'mailwarden-maildir-'));
afterAll(() => rmSync(root, { recursive: true }));

function makeMailbox() {
  const workspaceId = randomUUID();
  const home = join(root, workspaceId, 'Ana@company.example');
  const connector = createMaildirConnector(root, workspaceId);
  return { connector, home, address: 'ana@company.example', store: openMaildirStore(home) };
}

describeConnector('Maildir', makeMailbox);

it('never moves a message over another of the same name', async () => {
  const { mailbox, receive, layout, home } = await setScene(makeMailbox);
  const item = await receive('New');
  mkdirSync(join(home, '.Trash/new'), { recursive: true });
  writeFileSync(join(home, '.Trash/new', item.key), mail('Old'));
  await mailbox.move([item], { to: 'trash' });
  expect(await layout()).toEqual(['New in Trash', 'Old in Trash']);
});

it('moves two files of one name in one batch, and keeps both', async () => {
  const { mailbox, receive, layout, home } = await setScene(makeMailbox);
  const { key } = await receive('One');
  mkdirSync(join(home, '.Work/new'), { recursive: true });
  writeFileSync(join(home, '.Work/new', key), mail('Other'));
  await mailbox.move(await mailbox.look([key, `.Work/${key}`]), { to: 'trash' });
  expect(await layout()).toEqual(['One in Trash', 'Other in Trash']);
});

it('writes nothing through a link that leads out of the workspace’s folder', async () => {
  const { mailbox, receive, layout, home } = await setScene(makeMailbox);
  const outside = mkdtempSync(join(root, 'outside-'));
  const item = await receive('Kept');
  symlinkSync(outside, join(home, '.Trash'));
  await expect(mailbox.move([item], { to: 'trash' })).rejects.toMatchObject({
    fault: { problem: 'refused' },
  });
  expect(readdirSync(outside)).toEqual([]);
  expect(await layout()).toEqual(['Kept in INBOX']);
});

it('tells apart two messages of one name in two folders', async () => {
  const { mailbox, receive, layout, home } = await setScene(makeMailbox);
  const item = await receive('Doomed');
  mkdirSync(join(home, '.Work/new'), { recursive: true });
  writeFileSync(join(home, '.Work/new', item.key), mail('Other'));
  expect(new Set((await mailbox.changes(null)).changed.map(({ key }) => key)).size).toBe(2);
  await mailbox.destroy([item]);
  expect(await layout()).toEqual(['Other in Work']);
});

it('moves nothing to a folder that it would never read', async () => {
  const { mailbox, receive } = await setScene(makeMailbox);
  const moving = mailbox.move([await receive('Kept')], { to: 'folder', name: 'Held/Templates' });
  await expect(moving).rejects.toMatchObject({ fault: { problem: 'refused' } });
});

it('calls back when a Maildir is removed, and when it returns', async () => {
  const { connector, address, home } = makeMailbox();
  let calls = 0;
  onTestFinished(connector.watch(address, () => calls++).stop);
  // Before the first look, so that no directory's settling can be taken for the cause.
  renameSync(home, `${home}.away`);
  await expect.poll(() => calls).toBe(1);
  renameSync(`${home}.away`, home);
  await expect.poll(() => calls).toBeGreaterThan(1);
});

const noMailbox = { fault: { problem: 'noMailbox' } };

it('takes no message for gone, and makes nothing, when it is unmounted while open', async () => {
  const { mailbox, receive, reopen, home } = await setScene(makeMailbox);
  const item = await receive('Kept');
  renameSync(home, `${home}.away`);
  mkdirSync(home);

  for (const call of [
    () => mailbox.changes(null),
    () => mailbox.look([item.key]),
    () => mailbox.read([item], 100),
    () => mailbox.search([item]),
    () => mailbox.move([item], { to: 'trash' }),
    () => mailbox.insert(mail('Copy'), item),
    () => mailbox.destroy([item]),
    reopen,
  ]) {
    await expect(call()).rejects.toMatchObject(noMailbox);
  }
  expect(readdirSync(home)).toEqual([]);
});

it.for(['new', 'cur'])('misses the inbox’s %s/ only if it once had it', async (stage) => {
  const { mailbox, connector, address, home } = await setScene(makeMailbox);
  const { cursor } = await mailbox.changes(null);
  rmSync(join(home, stage), { recursive: true });
  await expect(connector.open(address, undefined, cursor)).rejects.toMatchObject({
    fault: { problem: 'noMailbox', detail: `${stage}/ is missing` },
  });
  expect(await (await connector.open(address)).changes(null)).toMatchObject({ changed: [] });
});

it.for([
  ['EROFS', 'forbidden'],
  ['ESTALE', 'unreachable'],
  ['ENAMETOOLONG', 'refused'],
])('reads %s as %s, and leaves the path out', ([code, problem]) => {
  const error = Object.assign(new Error(`${code}: open '/srv/mail/ana'`), { code });
  expect(toMailboxError(error).fault).toEqual({ problem, detail: code });
});

it('never lists a part of its mailboxes because they were unmounted meanwhile', async () => {
  const { connector, home } = makeMailbox();
  const folder = join(home, '..');
  for (let index = 1; index < 200; index++) mkdirSync(join(folder, `${index}@company.example`));
  symlinkSync('nowhere', join(folder, 'dangling@company.example'));
  expect(await connector.listAddresses()).toHaveLength(200);

  const listing = connector.listAddresses();
  // The listing asks the file system about a few mailboxes at a time, and these keep pace with it.
  for (let step = 0; step < 5; step++) await realpath(folder);
  renameSync(folder, `${folder}.away`);
  expect((await listing).length).toBeOneOf([0, 200]);
});
