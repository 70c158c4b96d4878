import { randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import { hashToken } from '../../../platform/tokens.ts';

export const noTotp = { totpSeed: null, totpLastStep: null, recoveryCodes: [] };

export const seedPurpose = (userId: string): string => `TOTP seed of ${userId}`;

const recoveryCodeCount = 8;

/** Codes may be typed with spaces and hyphens, in capitals, or in full-width characters. */
const tidy = (code: string): string => code.normalize('NFKC').replace(/[\s-]/g, '').toLowerCase();

export const isTotpCode = (code: string): boolean => /^\d{6}$/.test(tidy(code));

export function newSeed(email: string): { seed: string; qrCodeSvg: string } {
  const totp = new TOTP({ issuer: 'Mailwarden', label: email, secret: new Secret({ size: 20 }) });
  return { seed: totp.secret.base32, qrCodeSvg: renderSVG(totp.toString(), { border: 4 }) };
}

/** The 30-second step that the code belongs to, allowing a clock one step off. */
export function stepOf(code: string, seed: string): number | null {
  if (!isTotpCode(code)) return null;
  const totp = new TOTP({ secret: seed });
  const timestamp = Date.now();
  const offset = totp.validate({ token: tidy(code), timestamp, window: 1 });
  return offset === null ? null : totp.counter({ timestamp }) + offset;
}

export function newRecoveryCodes(): string[] {
  return Array.from({ length: recoveryCodeCount }, () =>
    randomBytes(10)
      .toString('hex')
      .replace(/.{5}(?!$)/g, '$&-'),
  );
}

export const hashRecoveryCode = (code: string): string => hashToken(tidy(code));
