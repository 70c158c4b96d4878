import type { ReactElement } from 'react';
import { LeftoverCredentialsPanel } from '../../features/developers/credentials/leftover-credentials-panel.tsx';
import { GeneralSettingsPage } from '../../features/general-settings/general-settings-page.tsx';

export function SettingsGeneralPage(): ReactElement {
  return (
    <GeneralSettingsPage>
      <LeftoverCredentialsPanel />
    </GeneralSettingsPage>
  );
}
