import { type LinkKey, sealLink } from '@mailwarden/analysis';
import type { ClickStep } from '@mailwarden/contracts';
import type { Db } from '../../../../platform/database/database.ts';
import type { FollowLink } from '../../../links/index.ts';
import { insertLinkKey, listLinkKeys } from '../../../links/index.ts';
import { listUntouched } from './store.ts';

const honestClicks = 8;
/**
 * The button that each reader of a phishing email presses on its warning. The last presses none.
 */
const answers: (ClickStep | null)[] = ['continue', 'report', 'report', null];
const officeAddress = '192.0.2.10';

async function provideKey(db: Db, workspaceId: string): Promise<LinkKey> {
  const [key] = await listLinkKeys(db, workspaceId);
  return key ?? insertLinkKey(db, workspaceId).then(() => provideKey(db, workspaceId));
}

/** The readers follow links of their newest mail, as if those had been rewritten. */
export async function clickLinks(
  { db, followLink }: { db: Db; followLink: FollowLink },
  workspaceId: string,
): Promise<void> {
  const lures = await listUntouched(db, workspaceId, 'phishing', answers.length);
  if (lures.length < answers.length) return;
  const honest = await listUntouched(db, workspaceId, 'legit', honestClicks);
  const key = await provideKey(db, workspaceId);

  for (const email of [...honest, ...lures]) {
    const token = sealLink(key, {
      emailId: email.id,
      recipient: email.recipient,
      url: email.observable,
    });
    const answer = await followLink({ token, step: 'open' }, officeAddress);
    const step = answers[lures.indexOf(email)];
    if (step && 'page' in answer)
      await followLink({ token, step, clickId: answer.page.clickId }, officeAddress);
  }
}
