/** A UID names one message only within a folder, and only until its UIDVALIDITY changes. */
export interface Numbering {
  path: string;
  uidValidity: bigint;
}

/** The path is quoted, so that one folder's prefix never begins another's. */
export function prefixOf({ path, uidValidity }: Numbering): string {
  return `${JSON.stringify(path)}:${uidValidity}:`;
}

export function keyOf(numbering: Numbering, uid: number): string {
  return prefixOf(numbering) + uid;
}

export function uidOf(key: string): number {
  return Number(key.slice(key.lastIndexOf(':') + 1));
}

/** The items whose keys belong to this folder and UIDVALIDITY. */
export function keysIn<Keyed extends { key: string }>(
  numbering: Numbering,
  items: Keyed[],
): Keyed[] {
  const prefix = prefixOf(numbering);
  return items.filter(({ key }) => key.startsWith(prefix));
}

export function isInFolder(key: string, path: string): boolean {
  return key.startsWith(`${JSON.stringify(path)}:`);
}
