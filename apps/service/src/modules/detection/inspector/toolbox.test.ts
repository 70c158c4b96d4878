import { createHash } from 'node:crypto';
import { allowBlockListContract, toolboxContract as contract } from '@mailwarden/contracts';
import { expect, test } from 'vitest';
import { describeOnEitherEngine } from '../../../testing/engines.ts';
import { inspectUpload, messageWith, smallPdf } from '../../../testing/files.ts';
import { useService } from '../../../testing/service.ts';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');
const refused = (call, code) => expect(call).rejects.toMatchObject({ code });

describeOnEitherEngine((location) => {
  const service = useService(location, { MAX_FILE_MB: '1' });

  test('an upload’s analysis is kept under its hash, and each refusal names its cause', async () => {
    const user = await service.tenant({ role: 'help_desk' });
    const file = smallPdf('/JS (a\\000b) /URI (https://site.example/)');
    const analysis = await inspectUpload(user, file, '請求書.docx');
    expect(analysis).toMatchObject({
      id: sha256(file),
      filename: '請求書.docx',
      type: 'pdf',
      hasWrongExtension: true,
      verdict: 'suspicious',
      code: [{ source: 'ab' }],
    });
    expect(await user.call(contract.getAnalysis, { fileId: analysis.id.toUpperCase() })).toEqual(
      analysis,
    );
    await refused(user.call(contract.getAnalysis, { fileId: '\0' }), 'NOT_FOUND');

    await refused(inspectUpload(user, ''), 'EMPTY_FILE');
    await refused(inspectUpload(user, 'Only its name is a PDF’s.'), 'FILE_UNSUPPORTED');
    await refused(inspectUpload(user, file.padEnd(1024 ** 2 + 1)), 'FILE_TOO_LARGE');
    expect(await inspectUpload(user, file.padEnd(1024 ** 2))).toMatchObject({ size: 1024 ** 2 });
  });

  test('an attachment is inspected and audited, until its message is gone', async () => {
    const user = await service.tenant();
    const file = smallPdf('');
    await user.importFile(messageWith('terms.pdf', file));
    const [{ id: emailId }] = await user.search(`hash:=${sha256(file)}`);
    const inspect = (fileId = sha256(file)) =>
      user.call(contract.inspectAttachment, { emailId, fileId });
    expect(await inspect()).toMatchObject({ filename: 'terms.pdf', verdict: 'clean' });
    await refused(inspect(sha256('another file')), 'NOT_FOUND');
    const events = service.db
      .selectFrom('events')
      .select('details')
      .where('workspaceId', '=', user.workspaceId);
    expect(
      await events.where('action', '=', 'toolbox.attachmentInspected').execute(),
    ).toMatchObject([{ details: { emailId } }]);

    await service.db.deleteFrom('sources').where('workspaceId', '=', user.workspaceId).execute();
    await refused(inspect(), 'EMAIL_DELETED');
    await refused(user.call(contract.getAnalysis, { fileId: sha256(file) }), 'NOT_FOUND');
  });

  test('an attachment of block-listed mail is refused for as long as the entry stands', async () => {
    const user = await service.tenant();
    const file = smallPdf('');
    await user.call(allowBlockListContract.create, { list: 'block', entries: ['junk.example'] });
    await user.importFile(messageWith('offer.pdf', file, { from: 'a@junk.example' }));
    const [{ id: emailId }] = await user.search(`hash:=${sha256(file)}`);
    const inspect = () => user.call(contract.inspectAttachment, { emailId, fileId: sha256(file) });
    await refused(inspect(), 'EMAIL_BLOCK_LISTED');

    const { items } = await user.call(allowBlockListContract.list, {});
    await user.call(allowBlockListContract.remove, { ids: [items[0].id] });
    expect(await inspect()).toMatchObject({ filename: 'offer.pdf' });
  });

  test('a link is decoded as it was pasted, or refused in the specified words', async () => {
    const user = await service.tenant();
    const url = ' <hxxps://www[.]google[.]com/url?q=https%3A%2F%2F\nsite.example%2Fa> ';
    expect(await user.call(contract.decodeLink, { url })).toEqual({
      url: 'https://site.example/a',
      wrappers: ['google'],
    });
    await expect(
      user.call(contract.decodeLink, { url: 'https://site.example/\0' }),
    ).rejects.toMatchObject({ message: "We can't decrypt this URL" });
  });
});
