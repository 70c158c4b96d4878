import type { Examination } from '@mailwarden/analysis';
import { domainOf } from '@mailwarden/validation';
import type { Db } from '../../platform/database/database.ts';
import { foldShort } from '../../platform/logs/searchable.ts';

/** In a shorter log, nearly every sender would be a first contact. */
const minHistory = 50;

async function hasHistory(db: Db, workspaceId: string): Promise<boolean> {
  const log = db.selectFrom('emails').select('id').where('workspaceId', '=', workspaceId);
  return (
    (await log
      .offset(minHistory - 1)
      .limit(1)
      .executeTakeFirst()) !== undefined
  );
}

/** An organisation is known by its domain, and someone at a public provider by their address. */
async function hasHonestMailFrom(
  db: Db,
  workspaceId: string,
  { address, isPersonal }: Examination['sender'],
): Promise<boolean> {
  const found = await db
    .selectFrom('emails')
    .select('id')
    .where('workspaceId', '=', workspaceId)
    .where(
      isPersonal ? 'foldedFrom' : 'foldedDomain',
      '=',
      foldShort(isPersonal ? address : domainOf(address)),
    )
    .where('verdict', 'in', ['legit', 'lowPriority'])
    .limit(1)
    .executeTakeFirst();
  return found !== undefined;
}

export async function isFirstContact(
  db: Db,
  workspaceId: string,
  sender: Examination['sender'],
): Promise<boolean> {
  return !(await hasHonestMailFrom(db, workspaceId, sender)) && hasHistory(db, workspaceId);
}
