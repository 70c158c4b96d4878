import type { UrlProtection, UrlSettings } from '@mailwarden/contracts';
import { isCustomMessageTooLong, isIsolationTemplate } from '@mailwarden/domain';
import type { Draft, Saved } from '../../shared/protection/use-draft.ts';

export interface UrlPanelProps {
  draft: Draft<UrlSettings>;
}

/**
 * `values` holds more than the settings, which is harmless because only changed fields are sent.
 */
export function toSaved(values: UrlProtection): Saved<UrlSettings> {
  return { version: values.version, values };
}

export function hasBadTemplate({ isolationTemplate }: UrlSettings): boolean {
  return isolationTemplate !== null && !isIsolationTemplate(isolationTemplate);
}

export function canSave(values: UrlSettings): boolean {
  return !hasBadTemplate(values) && ![values.header, values.footer].some(isCustomMessageTooLong);
}
