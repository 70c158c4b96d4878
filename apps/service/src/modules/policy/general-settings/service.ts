import type {
  GeneralSettings,
  generalSettingsContract,
  Impact,
  InputOf,
} from '@mailwarden/contracts';
import type { ProtectionMode } from '@mailwarden/domain';
import type { Actor } from '../../../platform/actor.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { replay } from '../preview/replay.ts';
import { readOwnSettings, readSettings } from '../rules/settings-store.ts';
import { changeSettings } from './change-settings.ts';

type Contract = typeof generalSettingsContract;

export interface GeneralSettingsService {
  get(actor: Actor): Promise<GeneralSettings>;
  getMode(actor: Actor): Promise<{ mode: ProtectionMode }>;
  update(actor: Actor, input: InputOf<Contract['update']>): Promise<GeneralSettings>;
  preview(actor: Actor, input: InputOf<Contract['preview']>): Promise<Impact>;
}

export function createGeneralSettings({ db }: { db: Db }): GeneralSettingsService {
  return {
    get: (actor) => readSettings(db, actor.workspaceId),
    getMode: (actor) => readOwnSettings(db, actor.workspaceId),
    update: (actor, input) => inTransaction(db, (tx) => changeSettings(tx, actor, input)),
    preview: (actor, { page, perPage, ...settings }) =>
      replay(db, actor.workspaceId, { settings }, { page, perPage }),
  };
}
