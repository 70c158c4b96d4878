import type { Role } from '@mailwarden/contracts';
import type { Generated } from 'kysely';

export interface DeveloperTables {
  credentials: {
    id: Generated<string>;
    workspaceId: string;
    name: string;
    role: Role;
    readOnly: boolean;
    /** Whose standing it rests on: its maker, or whoever rotated it last. */
    madeBy: string;
    createdAt: Generated<Date>;
    expiresAt: Date;
    revokedAt: Date | null;
    secretHash: string;
    secretEnding: string;
    oldSecretHash: string | null;
    oldSecretUntil: Date | null;
    oldMadeBy: string | null;
    lastUsedAt: Date | null;
    /** Both in the minute that ends at `callsUntil`. */
    calls: Generated<number>;
    lookUps: Generated<number>;
    callsUntil: Generated<Date>;
  };
  accessTokens: {
    tokenHash: string;
    credentialId: string;
    /** A token ends with the secret that it was issued for. */
    secretHash: string;
    expiresAt: Date;
  };
}
