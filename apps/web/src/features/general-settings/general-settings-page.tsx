import type { GeneralSettings } from '@mailwarden/contracts';
import {
  maxProtectedDomains,
  maxTrustedRelays,
  parseProtectedDomain,
  parseTrustedRelay,
} from '@mailwarden/validation';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../shared/administration/loaded.tsx';
import { PageColumn } from '../../shared/administration/page-column.tsx';
import { client, trpc } from '../../shared/api/client.ts';
import { SaveBar } from '../../shared/protection/save-bar.tsx';
import { useSettingsForm } from '../../shared/protection/use-settings-form.ts';
import { ModePanel } from './mode-panel.tsx';
import { ModeReview } from './mode-review.tsx';
import { PeoplePanel } from './people-panel.tsx';
import { toSaved } from './settings-draft.ts';
import { ValuesPanel } from './values-panel.tsx';
import { WorkspacePanel } from './workspace-panel.tsx';

function SettingsForm({
  saved,
  children,
}: {
  saved: GeneralSettings;
  children: ReactNode;
}): ReactElement {
  const { t } = useTranslation();
  const cache = trpc.useUtils().generalSettings;
  const { draft, saving, ...form } = useSettingsForm({
    stored: saved,
    toSaved,
    read: () => client.generalSettings.get.query(),
    write: (changes, version) => client.generalSettings.update.mutate({ ...changes, version }),
    remember(settings) {
      cache.get.setData(undefined, settings);
      cache.getMode.setData(undefined, { mode: settings.mode });
    },
  });
  const needsReview = 'mode' in draft.changes || 'falsePositiveProtection' in draft.changes;

  return (
    <PageColumn>
      <ModePanel draft={draft} savedMode={saved.mode} />
      <WorkspacePanel draft={draft} />
      <ValuesPanel
        draft={draft}
        name="domains"
        parse={parseProtectedDomain}
        max={maxProtectedDomains}
      />
      <PeoplePanel draft={draft} />
      <ValuesPanel
        draft={draft}
        name="trustedRelays"
        parse={parseTrustedRelay}
        max={maxTrustedRelays}
      />
      {children}
      {draft.hasChanges && (
        <SaveBar
          label={t(needsReview ? 'settingsForm.review' : 'settingsForm.save')}
          saving={form.isReviewing ? undefined : saving}
          onSave={needsReview ? form.startReview : saving.save}
          onDiscard={form.discard}
        />
      )}
      {form.isReviewing && <ModeReview draft={draft} saving={saving} onClose={form.endReview} />}
    </PageColumn>
  );
}

/** `children` are further panels, shown under the settings. */
export function GeneralSettingsPage({ children }: { children: ReactNode }): ReactElement {
  const query = trpc.generalSettings.get.useQuery(undefined, { gcTime: 0 });
  return (
    <Loaded query={query}>
      {(saved) => <SettingsForm saved={saved}>{children}</SettingsForm>}
    </Loaded>
  );
}
