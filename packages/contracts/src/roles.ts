/** From the least to the most trusted. */
export const roles = ['help_desk', 'soc', 'reseller', 'administrator', 'admin.vade'] as const;
export type Role = (typeof roles)[number];

/** Reads a role as an upstream spells it. An unknown one is null, and is denied everything. */
export function toRole(name: string): Role | null {
  return name === 'admin' ? 'administrator' : (roles.find((role) => role === name) ?? null);
}
