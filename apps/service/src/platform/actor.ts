import type { AddOn, LicenseState, Role } from '@mailwarden/contracts';
import type { Language } from '@mailwarden/validation';

/** Who is calling, read from their session and never from a header. */
export interface Actor {
  tokenHash: string;
  userId: string;
  email: string;
  displayName: string;
  language: Language;
  role: Role;
  ip: string | null;
  workspaceId: string;
  domains: string[];
  licenseState: LicenseState;
  addOns: AddOn[];
}
