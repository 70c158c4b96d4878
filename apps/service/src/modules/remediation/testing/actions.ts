import { emailsContract, remediationsContract } from '@mailwarden/contracts';
import { expect, test } from 'vitest';
import { mail, only } from '../../../connectors/testing/fixture.ts';
import { messageWith } from '../../../testing/files.ts';
import type { Office } from '../../../testing/mail-systems.ts';

export const withFile = (subject: string): Buffer =>
  Buffer.from(messageWith('plan.bin', 'the file itself', { subject }).replaceAll('\n', '\r\n'));
export const encodedFile = Buffer.from('the file itself').toString('base64');

/** What remediation must do on every mail system. */
export function testActions(open: () => Promise<Office>): void {
  test('each move takes effect, and its undo restores folder, flags and bytes', async () => {
    const { stores, logged, remediate, undo, layout, snapshot, user } = await open();
    await only(stores).deliver(mail('A'), { flags: ['\\Flagged', '\\Seen'] });
    await only(stores).deliver(mail('B'), { folder: 'Work' });
    const emails = await logged(2);
    const before = await snapshot();

    const moves = { moveToSpam: 'Junk', moveToTrash: 'Trash', move: 'Held/Today' };
    for (const [action, folder] of Object.entries(moves)) {
      const remediation = await remediate(emails, action, { destination: 'Held/Today' });
      expect(remediation).toMatchObject({
        status: 'remediated',
        counts: { remediated: 2, read: 1 },
      });
      expect(await layout()).toContain(`A in ${folder}`);
      await logged(2, 'remediation:manuallyRemediated');
      expect(await user.call(emailsContract.preview, { id: emails[0]?.id })).toBeTruthy();

      expect(await undo(remediation)).toMatchObject({ action: 'undo', counts: { remediated: 2 } });
      expect(await snapshot()).toEqual(before);
      expect(await user.call(remediationsContract.get, remediation)).toMatchObject({
        status: 'undone',
        undoUntil: null,
      });
    }
    expect(await remediate(emails, 'noAction')).toMatchObject({
      status: 'skipped',
      undoUntil: null,
    });
    expect((await remediate(emails, 'moveToInbox')).counts).toMatchObject({
      remediated: 1,
      skipped: 1,
    });
    expect(await layout()).toEqual(['A in INBOX', 'B in INBOX']);
    await logged(2, 'remediation:notRemediated');
  });

  test('a stripped message is no new arrival, and its undo brings back the same bytes', async () => {
    const { stores, logged, remediate, undo, snapshot, user } = await open();
    await only(stores).deliver(withFile('A'), { flags: ['\\Seen'] });
    await only(stores).deliver(mail('B'));
    const emails = await logged(2);
    const before = await snapshot();

    const remediation = await remediate(emails, 'stripAttachment');
    expect(remediation.counts).toMatchObject({ remediated: 1, skipped: 1 });
    const [copy, ...others] = await snapshot();
    expect(copy).toMatchObject({ folder: 'INBOX', flags: ['\\Seen'] });
    expect(String(copy?.source)).not.toContain(encodedFile);
    expect(others).toEqual(before.slice(1));
    const download = await user.fetch(`/emails/${emails[0]?.id}/source`);
    expect(await download.text()).toContain(encodedFile);

    await undo(remediation);
    const after = await snapshot();
    expect(after).toMatchObject(before.map(({ folder, flags }) => ({ folder, flags })));
    expect(String(after[0]?.source).replace(/^Received: .*gmailapi.*\r\n(\s.*\r\n)*/, '')).toBe(
      String(before[0]?.source),
    );
    await only(stores).deliver(mail('C'));
    await logged(3);
  });

  test('a hard delete takes that message alone, and cannot be undone', async () => {
    const { stores, logged, remediate, undo, layout, user } = await open();
    const wanted = mail('A');
    await only(stores).deliver(wanted);
    await only(stores).deliver(
      Buffer.from(String(wanted).replace('Subject: A', 'Subject: Same Message-ID')),
    );
    const emails = (await logged(2)).slice(0, 1);
    await expect(remediate(emails, 'hardDelete')).rejects.toMatchObject({
      code: 'CONFIRMATION_REQUIRED',
    });

    const remediation = await remediate(emails, 'hardDelete', { confirmHardDelete: true });
    expect(remediation).toMatchObject({ status: 'remediated', undoUntil: null });
    await expect(undo(remediation)).rejects.toMatchObject({ code: 'NOTHING_TO_UNDO' });
    await expect(user.call(emailsContract.preview, emails[0])).rejects.toMatchObject({
      code: 'EMAIL_DELETED',
    });
    expect(await remediate(emails, 'hardDelete', { confirmHardDelete: true })).toMatchObject({
      status: 'skipped',
    });
    expect(await layout()).toEqual(['Same Message-ID in INBOX']);
  });

  test('a message that its reader moved is found, and one that is gone is reported as gone', async () => {
    const { stores, logged, remediate, undo, layout, user } = await open();
    const store = only(stores);
    for (const subject of ['A', 'B']) await store.deliver(mail(subject));
    const emails = await logged(2);
    const stored = async (subject: string) =>
      only((await store.inspect()).filter(({ source }) => source.includes(`Subject: ${subject}`)));
    await store.change(await stored('A'), { folder: 'Work' });
    await store.remove(await stored('B'));

    const remediation = await remediate(emails, 'moveToTrash');
    const reasons = async ({ id }: { id: string }) =>
      (await user.call(remediationsContract.listResults, { id })).items
        .map(({ subject, reason }) => `${subject} ${reason}`)
        .sort();
    expect(await reasons(remediation)).toEqual(['A null', 'B gone']);
    expect(await layout()).toEqual(['A in Trash']);
    await store.remove(await stored('A'));
    expect(await reasons(await undo(remediation))).toEqual(['A gone']);
  });
}
