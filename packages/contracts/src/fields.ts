import { z } from 'zod';

export const minPasswordLength = 8;
export const maxPasswordLength = 1024;

/** No control character and no half of a surrogate pair, which a database would refuse. */
const printable = /^[^\p{Cc}\p{Cs}]+$/u;

export const oneLine = (max: number) =>
  z.string().trim().max(max).regex(printable, 'Expected one line of text');

export const emailField = oneLine(254)
  .toLowerCase()
  .regex(/^[^\s@<>,;]+@[^\s@<>,;]+$/, 'Expected an email address');

export const passwordField = z.string().min(1).max(maxPasswordLength);
export const newPasswordField = z.string().min(minPasswordLength).max(maxPasswordLength);
export const codeField = z.string().max(100).describe('From the app, or a recovery code.');
export const idField = oneLine(100);
export const done = z.object({});
