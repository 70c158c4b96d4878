import { TOTP } from 'otpauth';

/** The code that an authenticator app with this seed shows. */
export function codeOf(seed: string, timestamp = Date.now()): string {
  return new TOTP({ secret: seed }).generate({ timestamp });
}
