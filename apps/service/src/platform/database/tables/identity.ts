import type { Person } from '@mailwarden/analysis';
import type { AddOnName, LicenseState, Role } from '@mailwarden/contracts';
import type { Language } from '@mailwarden/validation';
import type { Generated } from 'kysely';
import type { Json } from './json.ts';

export interface IdentityTables {
  workspaces: {
    id: Generated<string>;
    name: string;
    isSample: Generated<boolean>;
    domains: Generated<string[]>;
    people: Json<Person[]>;
    trustedRelays: Generated<string[]>;
    licenseState: Generated<LicenseState>;
    addOns: Generated<AddOnName[]>;
    createdAt: Generated<Date>;
  };
  users: {
    id: Generated<string>;
    email: string;
    displayName: string;
    passwordHash: string;
    landingWorkspaceId: string;
    createdAt: Generated<Date>;
  };
  memberships: { userId: string; workspaceId: string; role: Role };
  sessions: {
    tokenHash: string;
    userId: string;
    workspaceId: string;
    language: Language;
    createdAt: Generated<Date>;
    expiresAt: Date;
  };
  signInAttempts: { key: string; attempts: number; expiresAt: Date };
}
