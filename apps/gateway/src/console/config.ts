import type { ConsoleConfig, ThirdPartyTools } from '@mailwarden/contracts';
import type { Settings } from '../settings.ts';

/** The part of the settings that every browser may read. */
export function toConsoleConfig(settings: Settings, thirdParty: ThirdPartyTools): ConsoleConfig {
  return {
    flags: settings.FEATURE_FLAGS,
    links: {
      documentation: settings.DOCUMENTATION_URL,
      addOns: settings.ADD_ONS_URL,
      securityAwareness: settings.SECURITY_AWARENESS_URL,
      linkedIn: settings.LINKEDIN_URL,
      x: settings.X_URL,
    },
    thirdParty,
  };
}
