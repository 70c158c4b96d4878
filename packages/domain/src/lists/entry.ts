export const listNames = ['allow', 'block'] as const;
export type ListName = (typeof listNames)[number];

export const entryKinds = ['email', 'domain', 'ip', 'ipRange'] as const;
export type EntryKind = (typeof entryKinds)[number];

/** In its normal form: lower case, punycode, and the shortest spelling of an IP address. */
export interface Entry {
  kind: EntryKind;
  value: string;
}

export interface ListedEntry extends Entry {
  list: ListName;
}
