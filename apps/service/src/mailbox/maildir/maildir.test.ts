import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { describeConnector } from '../testing/conformance.ts';
import { mail, setScene } from '../testing/fixture.ts';
import { openMaildirStore } from '../testing/maildir-store.ts';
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
  expect(new Set((await mailbox.changes(null)).sightings.map(({ key }) => key)).size).toBe(2);
  await mailbox.destroy([item]);
  expect(await layout()).toEqual(['Other in Work']);
});

it('moves nothing to a folder that it would never read', async () => {
  const { mailbox, receive } = await setScene(makeMailbox);
  const moving = mailbox.move([await receive('Kept')], { to: 'folder', name: 'Held/Templates' });
  await expect(moving).rejects.toMatchObject({ fault: { problem: 'refused' } });
});
