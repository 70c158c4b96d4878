import {
  ApiError,
  type InputOf,
  isMultiTenantIssuer,
  type OutputOf,
  type workspacesContract,
} from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { Secrets } from '../../../platform/secrets.ts';
import { lockMembers } from '../stores/members-lock.ts';
import type { Provider } from '../stores/provider-store.ts';
import * as store from '../stores/provider-store.ts';
import { discover, type OidcClient } from './oidc.ts';

type Binding = InputOf<typeof workspacesContract.saveSignOn>;

/** The identity provider that each workspace trusts. */
export interface Providers {
  get(actor: Actor): Promise<OutputOf<typeof workspacesContract.getSignOn>>;
  save(actor: Actor, binding: Binding): Promise<void>;
  remove(actor: Actor): Promise<void>;
}

interface Dependencies {
  db: Db;
  secrets: Secrets;
  publicUrl: string | undefined;
}

export const clientSecretPurpose = (workspaceId: string): string =>
  `OIDC client secret of ${workspaceId}`;

export const redirectUriAt = (site: string): string => new URL('/authorizing', site).href;

export function toOidcClient(provider: Provider, secrets: Secrets): OidcClient {
  const { issuer, clientId, clientSecret, workspaceId } = provider;
  return {
    issuer,
    clientId,
    clientSecret: secrets.open(clientSecret, clientSecretPurpose(workspaceId)),
  };
}

function describe(provider: Provider | undefined): object | null {
  if (!provider) return null;
  const { kind, issuer, clientId, hostedDomains } = provider;
  return { kind, issuer, clientId, hostedDomains };
}

/** Removes the access that came from a provider, or a domain, that is no longer trusted. */
async function dropUntrusted(tx: Db, before: Provider, after?: Provider): Promise<void> {
  const isReplaced = before.issuer !== after?.issuer || before.kind !== after.kind;
  const losesDomain = before.hostedDomains.some((domain) => !after?.hostedDomains.includes(domain));
  if (!isReplaced && !losesDomain) return;
  await store.deleteProviderRows(tx, isReplaced ? 'memberships' : 'sessions', before.workspaceId);
  await store.deleteProviderInvitations(tx, before.workspaceId);
}

export function createProviders({ db, secrets, publicUrl }: Dependencies): Providers {
  /** A stored secret is reused only for the issuer and client that it was entered for. */
  async function chooseSecret(workspaceId: string, binding: Binding): Promise<string> {
    if (binding.clientSecret) return binding.clientSecret;
    const stored = await store.findProvider(db, workspaceId);
    if (stored?.issuer !== binding.issuer || stored.clientId !== binding.clientId) {
      throw new ApiError('INVALID_INPUT', 'clientSecret: needed for a new issuer or client');
    }
    return toOidcClient(stored, secrets).clientSecret;
  }

  /** A multi-tenant issuer that is already bound can still be edited, for its members' sake. */
  async function assertSingleTenant(workspaceId: string, issuer: string): Promise<void> {
    if (!isMultiTenantIssuer(issuer)) return;
    const stored = await store.findProvider(db, workspaceId);
    if (stored?.issuer !== issuer) throw new ApiError('ISSUER_MULTI_TENANT');
  }

  async function toProvider(workspaceId: string, binding: Binding): Promise<Provider> {
    await assertSingleTenant(workspaceId, binding.issuer);
    const clientSecret = await chooseSecret(workspaceId, binding);
    const sealed = secrets.seal(clientSecret, clientSecretPurpose(workspaceId));
    // Users are keyed on the issuer, so it is stored as the provider spells it.
    const { issuer } = (await discover({ ...binding, clientSecret })).serverMetadata();
    await assertSingleTenant(workspaceId, issuer);
    const hostedDomains = [...new Set(binding.hostedDomains)];
    const revision = binding.revision + 1;
    return { ...binding, workspaceId, issuer, clientSecret: sealed, hostedDomains, revision };
  }

  return {
    get: async ({ workspaceId }) => ({
      provider: (await store.findProvider(db, workspaceId)) ?? null,
      redirectUri: publicUrl ? redirectUriAt(publicUrl) : null,
    }),

    async save(actor, binding) {
      const after = await toProvider(actor.workspaceId, binding);
      await inTransaction(db, async (tx) => {
        await lockMembers(tx);
        const before = await store.findProvider(tx, actor.workspaceId);
        if ((before?.revision ?? 0) !== binding.revision) throw new ApiError('EDIT_CONFLICT');

        await store.deleteProvider(tx, actor.workspaceId);
        const rival = await store.findProviderOfDomains(tx, after.hostedDomains);
        const taken = rival?.hostedDomains.find((domain) => after.hostedDomains.includes(domain));
        if (taken) throw new ApiError('DOMAIN_TAKEN', taken);

        await store.insertProvider(tx, after);
        if (before) await dropUntrusted(tx, before, after);
        if (after.kind === 'other' && before && before.clientId !== after.clientId) {
          await store.noteClientChange(tx, actor.workspaceId);
        }
        const details = { before: describe(before), after: describe(after) };
        await recordEvent(tx, actor, 'workspaces.signOnSaved', details);
      });
    },

    remove: (actor) =>
      inTransaction(db, async (tx) => {
        await lockMembers(tx);
        const before = await store.findProvider(tx, actor.workspaceId);
        if (!before) return;
        await store.deleteProvider(tx, actor.workspaceId);
        await dropUntrusted(tx, before);
        await recordEvent(tx, actor, 'workspaces.signOnRemoved', { before: describe(before) });
      }),
  };
}
