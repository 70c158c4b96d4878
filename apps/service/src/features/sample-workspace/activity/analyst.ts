import { remediationRequest } from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { Indicators } from '../../indicators/service.ts';
import type { Remediations } from '../../remediations/service.ts';
import { ownDomain, sampleOrganisation } from '../mail/organisation.ts';
import { waitUntil } from '../wait.ts';
import { type InboxEmail, listProposalsFor, listUntouched } from './store.ts';

export interface Tools {
  db: Db;
  remediations: Remediations;
  indicators: Indicators;
}

const markedOfEachKind = 4;

/** Has no account: it is only the name under which the sample's own work is audited. */
function analystIn(workspaceId: string): Actor {
  return {
    workspaceId,
    email: `analyst@${ownDomain}`,
    displayName: '',
    userId: '',
    tokenHash: '',
    ip: null,
    language: 'en',
    role: 'soc',
    domains: sampleOrganisation.domains,
    licenseState: 'active',
    addOns: [],
  };
}

/** Moves the campaign of the newest lure to the trash. */
export async function pullCampaign(
  { db, remediations }: Tools,
  workspaceId: string,
): Promise<void> {
  const [lure] = await listUntouched(db, workspaceId, 'phishing', 1);
  if (!lure) return;
  const request = { target: { kind: 'campaign', emailId: lure.id }, action: 'moveToTrash' };
  await remediations.start(analystIn(workspaceId), remediationRequest.parse(request));
}

/** Marks the newest threats' files and links, and approves all that this proposes but for one file's. */
export async function markThreats(
  { db, remediations, indicators }: Tools,
  workspaceId: string,
  stopping: AbortSignal,
): Promise<void> {
  const analyst = analystIn(workspaceId);
  const mark = (emails: InboxEmail[]): Promise<unknown> =>
    indicators.add(analyst, { entries: emails.map(({ trace }) => trace) });
  const [undecided, ...malware] = await listUntouched(db, workspaceId, 'malware', markedOfEachKind);
  const marked = [
    ...malware,
    ...(await listUntouched(db, workspaceId, 'phishing', markedOfEachKind)),
  ];
  if (marked.length === 0) return;

  await mark(marked);
  const listProposals = (): Promise<string[]> =>
    listProposalsFor(
      db,
      workspaceId,
      marked.map(({ id }) => id),
    );
  await waitUntil(async () => (await listProposals()).length > 0, stopping);
  for (const id of await listProposals()) await remediations.decide(analyst, id, 'approved');
  if (undecided) await mark([undecided]);
}
