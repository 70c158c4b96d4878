import {
  ApiError,
  type InputOf,
  type RemediationRow,
  type UrlProtection,
  type UrlSettings,
  type urlProtectionContract,
} from '@mailwarden/contracts';
import { isCustomMessageTooLong } from '@mailwarden/domain';
import { parseProtectedDomain } from '@mailwarden/validation';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { describeChange } from '../../../platform/audit-change.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { assertPermission } from '../../../platform/permissions.ts';
import { readOwnSettings } from '../../policy/index.ts';
import type { Remediations } from '../../remediation/index.ts';
import { findRunningRestoration } from '../../remediation/index.ts';
import { startRestoringLinks } from './plan.ts';
import * as store from './store.ts';

type Update = InputOf<typeof urlProtectionContract.update>;

export interface UrlProtectionService {
  get(actor: Actor): Promise<UrlProtection>;
  update(actor: Actor, input: Update): Promise<UrlProtection>;
  rotateKey(actor: Actor): Promise<UrlProtection>;
  restoreLinks(actor: Actor): Promise<RemediationRow>;
}

interface Dependencies {
  db: Db;
  publicUrl: string | undefined;
  remediations: Remediations;
  onWake(): void;
}

function toDomain(text: string): string {
  const entry = parseProtectedDomain(text);
  if (typeof entry === 'string')
    throw new ApiError('INVALID_INPUT', `exclusions: ${text}: ${entry}`);
  return entry.value;
}

function applyChanges(
  actor: Actor,
  before: UrlSettings,
  changes: Partial<UrlSettings>,
): UrlSettings {
  const after = { ...before, ...changes };
  if (isCustomMessageTooLong(after.header)) throw new ApiError('HEADER_TOO_LONG');
  if (isCustomMessageTooLong(after.footer)) throw new ApiError('FOOTER_TOO_LONG');
  const changesIsolation =
    after.isolationScope !== before.isolationScope ||
    after.isolationTemplate !== before.isolationTemplate;
  if (changesIsolation) assertPermission(actor, 'remoteIsolation.manage');
  return { ...after, exclusions: [...new Set(after.exclusions.map(toDomain))] };
}

export function createUrlProtection({
  db,
  publicUrl,
  remediations,
  onWake,
}: Dependencies): UrlProtectionService {
  async function get({ workspaceId }: Actor): Promise<UrlProtection> {
    const [key] = await store.listLinkKeys(db, workspaceId);
    return {
      ...(await store.readUrlSettings(db, workspaceId)),
      publicUrl: publicUrl ?? null,
      isProtecting: (await readOwnSettings(db, workspaceId)).mode === 'protection',
      keyCreatedAt: key?.createdAt.toISOString() ?? null,
      rewrittenMessages: await store.countRewritten(db, workspaceId),
      restorationId: (await findRunningRestoration(db, workspaceId)) ?? null,
    };
  }

  async function switchOn(tx: Db, workspaceId: string): Promise<void> {
    if (!publicUrl) throw new ApiError('PUBLIC_URL_REQUIRED');
    const { mode } = await readOwnSettings(tx, workspaceId);
    if (mode !== 'protection') throw new ApiError('REWRITING_NEEDS_PROTECTION');
    if ((await store.listLinkKeys(tx, workspaceId)).length === 0)
      await store.insertLinkKey(tx, workspaceId);
  }

  function change<Result>(
    { workspaceId }: Actor,
    work: (tx: Db) => Promise<Result>,
  ): Promise<Result> {
    return inTransaction(db, async (tx) => {
      await store.lockUrlSettings(tx, workspaceId);
      return work(tx);
    });
  }

  return {
    get,

    async update(actor, { version, ...changes }) {
      const { workspaceId } = actor;
      await change(actor, async (tx) => {
        const { version: current, ...before } = await store.readUrlSettings(tx, workspaceId);
        if (current !== version) throw new ApiError('EDIT_CONFLICT');
        const after = applyChanges(actor, before, changes);
        const details = describeChange(before, after);
        if (!details) return;
        if (after.isRewriting && !before.isRewriting) await switchOn(tx, workspaceId);
        await store.saveUrlSettings(tx, workspaceId, version + 1, after);
        await recordEvent(tx, actor, 'urlProtection.changed', details);
      });
      return get(actor);
    },

    async rotateKey(actor) {
      await change(actor, async (tx) => {
        await store.insertLinkKey(tx, actor.workspaceId);
        await recordEvent(tx, actor, 'urlProtection.keyRotated');
      });
      return get(actor);
    },

    async restoreLinks(actor) {
      const remediationId = await change(actor, async (tx) => {
        if ((await store.readUrlSettings(tx, actor.workspaceId)).isRewriting)
          throw new ApiError('REWRITING_IS_ON');
        const messages = await store.countRewritten(tx, actor.workspaceId);
        if (messages === 0) throw new ApiError('NO_REWRITTEN_MAIL');
        const { id, isNew } = await startRestoringLinks(tx, actor);
        if (isNew)
          await recordEvent(tx, actor, 'urlProtection.linksRestored', {
            remediationId: id,
            messages,
          });
        return id;
      });
      onWake();
      return remediations.get(actor, remediationId);
    },
  };
}
