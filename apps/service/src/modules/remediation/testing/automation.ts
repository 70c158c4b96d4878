import {
  remediationsContract as contract,
  indicatorsContract,
  mailboxesContract,
  type RemediationRow,
  verdictsContract,
} from '@mailwarden/contracts';
import { deceptiveLink, makeMessage, type TestMessage } from '@mailwarden/testing';
import { expect, test } from 'vitest';
import { daysAgo, only } from '../../../connectors/testing/fixture.ts';
import { eventually, type Office } from '../../../testing/mail-systems.ts';

const phish = (subject: string): Buffer =>
  Buffer.from(makeMessage({ subject, html: deceptiveLink }));
const linking = (subject: string, more?: TestMessage): Buffer =>
  Buffer.from(
    makeMessage({
      subject,
      html: '<a href="https://files.later.example/a?b">Minutes</a>',
      ...more,
    }),
  );

const mark = ({ user }: Office, entry: string): Promise<unknown> =>
  user.call(indicatorsContract.add, { entries: [entry] });

function automatic({ user }: Office, count = 1): Promise<RemediationRow> {
  return eventually(async () => {
    const { items } = await user.call(contract.list, { query: 'origin:auto' });
    expect(items).toHaveLength(count);
    return only(items.slice(0, 1));
  });
}

/** Policies and auto-remediation, which are the same on every mail system. The brake is set to 12. */
export function testAutomation(open: (names?: string[]) => Promise<Office>): void {
  test('policies act once on new mail in protection mode, and never on old mail or reports', async () => {
    const {
      user,
      stores: [ana, reports],
      addresses,
      logged,
      layout,
      protect,
      undo,
    } = await open(['ana', 'reports']);
    await ana?.deliver(phish('Monitored'));
    expect(await logged(1)).toMatchObject([
      { action: 'moveToSpam', remediation: 'notRemediated', isInInbox: true },
    ]);

    await protect();
    await user.call(mailboxesContract.setReportMailbox, { address: addresses[1] });
    await ana?.deliver(phish('Old'), { arrivedAt: daysAgo(2) });
    await reports?.deliver(phish('Reported'));
    await logged(3);
    await ana?.deliver(phish('New'));
    expect(await logged(1, 'remediation:remediated')).toMatchObject([
      { subject: 'New', isInInbox: false },
    ]);
    expect(await layout()).toEqual([
      'Monitored in INBOX',
      'New in Junk',
      'Old in INBOX',
      'Reported in INBOX',
    ]);

    const byPolicy = only((await user.call(contract.list)).items);
    expect(byPolicy).toMatchObject({
      origin: 'policy',
      causeDetail: 'phishing',
      counts: { total: 1 },
    });
    await undo(byPolicy);
    await ana?.deliver(phish('Newer'));
    await logged(1, 'remediation:remediated subject:Newer');
    expect(await layout()).toContain('New in INBOX');
  });

  test('a new indicator pulls delivered mail, never for good, and restored mail stays', async () => {
    const office = await open();
    const { user, stores, logged, layout, protect, setPolicy, finished, undo } = office;
    await only(stores).deliver(linking('A'));
    await only(stores).deliver(
      linking('Unrelated', { html: '<a href="https://notlater.example/">Hi</a>' }),
    );
    await logged(2, 'verdict:legit');
    await protect();
    await setPolicy('antiphishing', 'phishing', { action: 'hardDelete', autoRemediation: true });

    await mark(office, 'later.example');
    const remediation = await finished(await automatic(office));
    expect(remediation).toMatchObject({
      action: 'moveToTrash',
      cause: 'indicator',
      causeDetail: 'later[.]example',
    });
    await logged(1, 'verdict:phishing remediation:autoRemediated');
    await undo(remediation);

    await setPolicy('antiphishing', 'phishing', { action: 'moveToSpam', autoRemediation: true });
    await only(stores).deliver(linking('B'), { arrivedAt: daysAgo(1) });
    await logged(3);
    await mark(office, 'https://files.later.example/a');
    expect(await finished(await automatic(office, 2))).toMatchObject({ counts: { total: 1 } });
    expect(await layout()).toEqual(['A in INBOX', 'B in Junk', 'Unrelated in INBOX']);

    for (const indicator of (await user.call(indicatorsContract.list)).items)
      await user.call(indicatorsContract.remove, indicator);
    await logged(1, 'verdict:legit subject:=A');
  });

  test('a confirmed threat takes its copies along, and in monitoring mode only proposes to', async () => {
    const office = await open(['ana', 'ben']);
    const {
      user,
      stores: [ana, ben],
      logged,
      layout,
      setPolicy,
      finished,
    } = office;
    const words =
      'Our auditors have moved the quarterly statements for your department into a shared space, where they await signature before Friday afternoon.';
    await ana?.deliver(linking('Papers 1', { html: `Ana, ${words}` }));
    await ben?.deliver(linking('Papers 2', { html: `Ben, ${words}` }));
    await ben?.deliver(
      linking('Papers 3', {
        html: 'The canteen is closed next week while the kitchen gets painted.',
      }),
    );
    const [first] = await logged(3, 'verdict:legit');
    await setPolicy('antiphishing', 'phishing', { autoRemediation: true });

    await user.call(verdictsContract.correct, { id: first?.id, verdict: 'phishing' });
    const proposal = await automatic(office);
    expect(proposal).toMatchObject({
      status: 'proposed',
      hold: 'monitoring',
      cause: 'confirmedThreat',
      counts: { total: 2 },
    });
    await logged(2, 'verdict:phishing remediation:notRemediated');
    await finished(await user.call(contract.approve, proposal));
    expect(await layout()).toEqual(['Papers 1 in Junk', 'Papers 2 in Junk', 'Papers 3 in INBOX']);

    await user.call(verdictsContract.correct, { id: first?.id, verdict: 'legit' });
    await logged(3, 'verdict:legit');
  });

  test('a proposal is withdrawn with the indicator or the confirmation that it rested on', async () => {
    const office = await open();
    const { user, stores, logged, layout, setPolicy } = office;
    await only(stores).deliver(linking('Honest'));
    await only(stores).deliver(
      linking('Lure', { html: `${deceptiveLink} https://files.later.example/` }),
    );
    const [honest] = await logged(2);
    await setPolicy('antiphishing', 'phishing', { autoRemediation: true });

    async function expectWithdrawn(proposal: RemediationRow, messages: number): Promise<void> {
      await expect
        .poll(() => user.call(contract.get, proposal))
        .toMatchObject({ status: 'skipped' });
      expect((await user.call(contract.listResults, { id: proposal.id })).items).toMatchObject(
        Array(messages).fill({ reason: 'withdrawn' }),
      );
      await expect(user.call(contract.approve, proposal)).rejects.toMatchObject({
        code: 'NOT_PROPOSED',
      });
    }

    await mark(office, 'later.example');
    const byIndicator = await automatic(office);
    await user.call(
      indicatorsContract.remove,
      only((await user.call(indicatorsContract.list)).items),
    );
    await expectWithdrawn(byIndicator, 2);

    await user.call(verdictsContract.correct, { id: honest?.id, verdict: 'phishing' });
    const byConfirmation = await automatic(office, 2);
    await user.call(verdictsContract.correct, { id: honest?.id, verdict: 'legit' });
    await expectWithdrawn(byConfirmation, 1);

    expect(await logged(2)).toMatchObject([{ verdict: 'legit' }, { verdict: 'phishing' }]);
    expect(await layout()).toEqual(['Honest in INBOX', 'Lure in INBOX']);
  });

  test('going back to a threat’s own verdict pulls it', async () => {
    const office = await open();
    const { user, stores, logged, setPolicy } = office;
    await only(stores).deliver(phish('Lure'));
    const { id } = only(await logged(1));
    await setPolicy('antiphishing', 'phishing', { autoRemediation: true });
    await user.call(verdictsContract.correct, { id, verdict: 'legit' });
    await user.call(verdictsContract.correct, { id, verdict: 'phishing' });
    expect(await automatic(office)).toMatchObject({ status: 'proposed', cause: 'confirmedThreat' });
  });

  test.for([
    ['tooMany', 13, () => 'one@sender.example'],
    ['manySenders', 11, (index: number) => `one@sender${index}.example`],
  ] as const)('the brake holds a mass action: %s', async ([hold, count, senderOf]) => {
    const office = await open();
    const { user, stores, logged, layout, protect, setPolicy } = office;
    for (let index = 0; index < count; index++)
      await only(stores).deliver(linking('A', { from: senderOf(index) }));
    await logged(count);
    await protect();
    await setPolicy('antiphishing', 'phishing', { autoRemediation: true });

    await mark(office, 'later.example');
    const proposal = await automatic(office);
    expect(proposal).toMatchObject({ status: 'proposed', hold });
    expect(await user.call(contract.dismiss, proposal)).toMatchObject({ status: 'dismissed' });
    await expect(user.call(contract.approve, proposal)).rejects.toMatchObject({
      code: 'NOT_PROPOSED',
    });
    expect(await layout()).toEqual(Array(count).fill('A in INBOX'));
  });
}
