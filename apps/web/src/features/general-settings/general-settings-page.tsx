import type { GeneralSettings } from '@mailwarden/contracts';
import {
  maxProtectedDomains,
  maxTrustedRelays,
  parseProtectedDomain,
  parseTrustedRelay,
} from '@mailwarden/validation';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../shared/administration/loaded.tsx';
import { PageColumn } from '../../shared/administration/page-column.tsx';
import { client, trpc } from '../../shared/api/client.ts';
import { SaveBar } from '../../shared/protection/save-bar.tsx';
import { useDraft } from '../../shared/protection/use-draft.ts';
import { useSaving } from '../../shared/protection/use-saving.tsx';
import { showToast } from '../../shared/ui/toasts.ts';
import { ModePanel } from './mode-panel.tsx';
import { ModeReview } from './mode-review.tsx';
import { PeoplePanel } from './people-panel.tsx';
import { toSaved } from './settings-draft.ts';
import { ValuesPanel } from './values-panel.tsx';
import { WorkspacePanel } from './workspace-panel.tsx';

function SettingsForm({ saved }: { saved: GeneralSettings }): ReactElement {
  const { t } = useTranslation();
  const cache = trpc.useUtils().generalSettings;
  const draft = useDraft(toSaved(saved));
  const [isReviewing, setReviewing] = useState(false);
  const { changes, version } = draft;
  const needsReview = 'mode' in changes || 'falsePositiveProtection' in changes;

  function show(settings: GeneralSettings): void {
    cache.get.setData(undefined, settings);
    cache.getMode.setData(undefined, { mode: settings.mode });
    setReviewing(false);
  }

  async function save(): Promise<void> {
    show(await client.generalSettings.update.mutate({ ...changes, version }));
    draft.discard();
    showToast({ type: 'success', title: t('settingsForm.saved') });
  }

  async function reload(): Promise<void> {
    const latest = await client.generalSettings.get.query();
    show(latest);
    draft.rebase(toSaved(latest));
  }

  const saving = useSaving(save, reload);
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
      {draft.hasChanges && (
        <SaveBar
          label={t(needsReview ? 'settingsForm.review' : 'settingsForm.save')}
          saving={isReviewing ? undefined : saving}
          onSave={needsReview ? () => setReviewing(true) : saving.save}
          onDiscard={() => {
            draft.discard();
            saving.reset();
          }}
        />
      )}
      {isReviewing && (
        <ModeReview draft={draft} saving={saving} onClose={() => setReviewing(false)} />
      )}
    </PageColumn>
  );
}

export function GeneralSettingsPage(): ReactElement {
  const query = trpc.generalSettings.get.useQuery(undefined, { gcTime: 0 });
  return <Loaded query={query}>{(saved) => <SettingsForm saved={saved} />}</Loaded>;
}
