import { ApiError, type Workspace } from '@mailwarden/contracts';
import type { Actor } from '../../platform/actor.ts';
import { recordEvent } from '../../platform/audit.ts';
import { type Db, inTransaction } from '../../platform/database/database.ts';
import * as store from './store.ts';

export interface Workspaces {
  list(actor: Actor): Promise<Workspace[]>;
  enter(actor: Actor, workspaceId: string): Promise<Workspace>;
}

export function createWorkspaces({ db }: { db: Db }): Workspaces {
  return {
    list: (actor) => store.listWorkspacesOf(db, actor.userId),

    enter: (actor, workspaceId) =>
      inTransaction(db, async (tx) => {
        const allowed = await store.listWorkspacesOf(tx, actor.userId);
        const workspace = allowed.find(({ id }) => id === workspaceId);
        if (!workspace) throw new ApiError('NOT_FOUND');

        await store.moveSession(tx, actor.tokenHash, workspaceId);
        await store.setLanding(tx, actor.userId, workspaceId);
        await recordEvent(tx, { ...actor, workspaceId }, 'workspaces.entered');
        return workspace;
      }),
  };
}
