import type { ThirdPartyTools } from '@mailwarden/contracts';
import type { Logger } from '@mailwarden/server';
import type { Settings } from '../settings.ts';

/** The third-party tools that are switched on and configured. A missing setting only logs a warning. */
export function chooseTools(settings: Settings, logger: Logger): ThirdPartyTools {
  const { ANALYTICS, CONSENT } = settings.FEATURE_FLAGS;
  const { BEAMER } = ANALYTICS;

  function required(flag: string, name: string, value: string | undefined): string | undefined {
    if (!value) logger.warn(`${flag} is on but ${name} is not set, so its tool will not start`);
    return value;
  }

  const tools: ThirdPartyTools = {};
  if (BEAMER.IS_ACTIVE) {
    const flag = 'ANALYTICS.BEAMER';
    const scriptUrl = required(flag, 'ANNOUNCEMENTS_SCRIPT_URL', settings.ANNOUNCEMENTS_SCRIPT_URL);
    const productId = required(flag, 'FEATURE_FLAGS.ANALYTICS.BEAMER.ID', BEAMER.ID);
    if (scriptUrl && productId) tools.announcements = { scriptUrl, productId };
  }
  if (CONSENT.IS_ACTIVE) {
    const scriptUrl = required('CONSENT', 'CONSENT_SCRIPT_URL', settings.CONSENT_SCRIPT_URL);
    if (scriptUrl) tools.consent = { scriptUrl };
  }
  if (ANALYTICS.IS_ACTIVE) {
    const scriptUrl = required('ANALYTICS', 'ANALYTICS_SCRIPT_URL', settings.ANALYTICS_SCRIPT_URL);
    // An operator who asked for consent must not end up tracking without it.
    if (CONSENT.IS_ACTIVE && !tools.consent)
      logger.warn('Analytics will not start without consent');
    else if (scriptUrl) tools.analytics = { scriptUrl };
  }
  return tools;
}

/** The origins that the content security policy must allow. There are none unless a tool starts. */
export function originsOf(tools: ThirdPartyTools, furtherOrigins: string[]): string[] {
  const origins = Object.values(tools).map(({ scriptUrl }) => new URL(scriptUrl).origin);
  return origins.length > 0 ? [...new Set([...origins, ...furtherOrigins])] : [];
}
