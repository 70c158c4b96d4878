import type {
  EntryKind,
  Ground,
  ListName,
  Policies,
  PolicySection,
  ProtectionMode,
} from '@mailwarden/validation';
import type { Generated } from 'kysely';
import type { Json } from './json.ts';

/** The columns of the mail log that record a decision and what it rested on. */
export interface DecisionColumns {
  /** False in monitoring mode. */
  isProtected: Generated<boolean>;
  decidedBy: Generated<Ground>;
  destination: string | null;
  autoRemediation: Generated<boolean>;
  /** The value of the entry that matched, which outlives the entry. */
  listEntry: string | null;
  /** Null when it is the From address, or absent. */
  envelopeSender: string | null;
  isSenderConfirmed: Generated<boolean>;
  foundInSpam: Generated<boolean>;
  fromMark: number | null;
  fromDomainMark: number | null;
  envelopeMark: number | null;
  envelopeDomainMark: number | null;
}

export interface ProtectionTables {
  /** A workspace that has saved nothing has no row here, nor in `policySections`. */
  generalSettings: {
    workspaceId: string;
    version: number;
    mode: ProtectionMode;
    falsePositiveProtection: boolean;
    filterEnhancement: boolean;
    timeZone: string;
  };
  policySections: {
    workspaceId: string;
    section: PolicySection;
    version: number;
    policies: Json<Partial<Policies>>;
  };
  /** In one workspace no two spans overlap, whatever their list and expiry. */
  listEntries: {
    id: Generated<string>;
    workspaceId: string;
    version: Generated<number>;
    list: ListName;
    kind: EntryKind;
    value: string;
    firstKey: string;
    lastKey: string;
    mark: number | null;
    ips: string | null;
    note: string;
    foldedNote: string;
    author: string | null;
    isSimulation: boolean;
    createdAt: Generated<Date>;
    expiresAt: Date | null;
    hits: Generated<number>;
    lastHitAt: Date | null;
  };
  /** An uploaded list, between its upload and its saving. */
  listFiles: {
    id: Generated<string>;
    workspaceId: string;
    content: string;
    createdAt: Generated<Date>;
  };
}
