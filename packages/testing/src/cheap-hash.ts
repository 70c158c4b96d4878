import { scryptSync } from 'node:crypto';

/**
 * A password as the service stores it. The cost is part of the text, so a sign-in with this one
 * takes no time, where the service's own cost takes a third of a second.
 */
export function cheapHashOf(password: string): string {
  const [N, r, p, salt] = [16, 8, 1, 'salt'];
  const key = scryptSync(password, salt, 32, { N, r, p });
  return ['scrypt', N, r, p, salt, key.toString('base64url')].join('$');
}
