/** Zones that mail software writes by name and `Date` does not know. */
const namedZones: Record<string, string> = {
  BST: '+0100',
  CET: '+0100',
  CEST: '+0200',
  JST: '+0900',
};
const statedZone = /:\d\d ?[+-]\d|\s[+-]\d{3,4}\b|(?:\b|\d)(?:UTC?|GMT|Z|[ECMP][SD]T)\b/i;

/** A Date header in ISO 8601. Without a zone it is UTC, wherever the server stands. */
export function parseDate(header: string | undefined): string | null {
  const text = (header ?? '').slice(0, 100).replace(/\([^()]*\)/g, '');
  // `Date` makes a day out of almost any number, so a time of day is required.
  if (!/\d:\d/.test(text)) return null;

  const zoneName = /\b[A-Z]{3,4}(?=\s*$)/.exec(text)?.[0] ?? '';
  const offset = namedZones[zoneName];
  const local = offset ? text.replace(zoneName, '') : text;
  const date = new Date(statedZone.test(local) ? local : `${local} ${offset ?? '+0000'}`);
  const year = date.getUTCFullYear();
  return year >= 1 && year <= 9999 ? date.toISOString() : null;
}
