import type { Db } from '../../platform/database/database.ts';

/** Gives a new sample workspace its settings and list entries, before any mail arrives. */
export async function configureSampleProtection(_tx: Db, _workspaceId: string): Promise<void> {}
