import type { GeneralSettings } from '@mailwarden/contracts';
import type { Draft, Saved } from '../../shared/protection/use-draft.ts';

type Settings = Omit<GeneralSettings, 'version'>;

export interface SettingsPanelProps {
  draft: Draft<Settings>;
}

export function toSaved({ version, ...values }: GeneralSettings): Saved<Settings> {
  return { version, values };
}
