import type { ListSubmission } from '@mailwarden/contracts';
import { systemIn } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import { addEntries, changePolicies, changeSettings } from '../../policy/index.ts';
import { sampleOrganisation } from './mail/index.ts';

/** Only a few of the sample's threats are blocked, since a blocked email cannot be opened. */
const entries: Pick<ListSubmission, 'list' | 'entries' | 'note'>[] = [
  { list: 'block', entries: ['amaz0n.example'], note: 'Imitates a shop’s sign-in page' },
  { list: 'block', entries: ['paypa1.example'], note: 'Imitates a payment service' },
  { list: 'block', entries: ['2001:db8:bad::/48'], note: 'Rented servers' },
  { list: 'allow', entries: ['lumen-review.example'], note: 'Trade press, which Sales reads' },
  { list: 'allow', entries: ['accounts@brasswick.example'], note: 'Supplier’s invoices' },
  { list: 'allow', entries: ['clairval.example', 'minamo-denshi.example'], note: 'Supplier' },
];

/** Gives a new sample workspace its settings and list entries, before any mail arrives. */
export async function configureSampleProtection(tx: Db, workspaceId: string): Promise<void> {
  const operator = { ...systemIn(workspaceId), domains: sampleOrganisation.domains };
  const editor = { ...operator, role: 'admin.vade', licenseState: 'active' } as const;
  const moveTo = (destination: string) => ({ action: 'move', destination }) as const;

  await changeSettings(tx, editor, { version: 0, timeZone: 'Europe/London' });
  await changePolicies(tx, operator, {
    section: 'antimalware',
    version: 0,
    policies: { malware: { action: 'moveToTrash', destination: null, autoRemediation: true } },
  });
  await changePolicies(tx, operator, {
    section: 'antiphishing',
    version: 0,
    policies: { phishing: { action: 'moveToSpam', destination: null, autoRemediation: true } },
  });
  await changePolicies(tx, operator, {
    section: 'classification',
    version: 0,
    policies: {
      newsletter: { ...moveTo('CATEGORY_PROMOTIONS'), autoRemediation: false },
      social: { ...moveTo('CATEGORY_SOCIAL'), autoRemediation: false },
      travel: { ...moveTo('Travel'), autoRemediation: false },
    },
  });
  for (const submission of entries) {
    await addEntries(tx, operator, { ...submission, expiresAt: null, isSimulation: false });
  }
}
