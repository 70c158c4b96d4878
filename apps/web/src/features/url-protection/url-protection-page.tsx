import type { UrlProtection } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../shared/administration/loaded.tsx';
import { PageColumn } from '../../shared/administration/page-column.tsx';
import { client, trpc } from '../../shared/api/client.ts';
import { SaveBar } from '../../shared/protection/save-bar.tsx';
import { useSettingsForm } from '../../shared/protection/use-settings-form.ts';
import { useAccess } from '../../shared/session/access.ts';
import { ExclusionsPanel } from './exclusions-panel.tsx';
import { IsolationPanel, LockedIsolationPanel } from './isolation-panel.tsx';
import { KeyPanel } from './key-panel.tsx';
import { PagesPanel } from './pages-panel.tsx';
import { RestorePanel } from './restore-panel.tsx';
import { RewritingPanel } from './rewriting-panel.tsx';
import { canSave, toSaved } from './url-draft.ts';

function SettingsForm({ saved }: { saved: UrlProtection }): ReactElement {
  const { t } = useTranslation();
  const { denial, addOnsError } = useAccess();
  const cache = trpc.useUtils().urlProtection.get;
  const { draft, saving, discard } = useSettingsForm({
    stored: saved,
    toSaved,
    read: () => client.urlProtection.get.query(),
    write: (changes, version) => client.urlProtection.update.mutate({ ...changes, version }),
    remember: (latest) => cache.setData(undefined, latest),
  });
  const refusal = denial('remoteIsolation.manage')?.code;
  const isLocked = refusal === 'ADD_ON_REQUIRED' && !addOnsError;
  const hasIsolation = !isLocked && refusal !== 'FEATURE_DISABLED';

  return (
    <PageColumn>
      <RewritingPanel draft={draft} saved={saved} />
      <ExclusionsPanel draft={draft} />
      <PagesPanel draft={draft} hasIsolation={hasIsolation} />
      {hasIsolation && <IsolationPanel draft={draft} />}
      {isLocked && <LockedIsolationPanel />}
      {saved.keyCreatedAt && (
        <>
          <KeyPanel createdAt={saved.keyCreatedAt} />
          <RestorePanel saved={saved} />
        </>
      )}
      {draft.hasChanges && (
        <SaveBar
          label={t('settingsForm.save')}
          canSave={canSave(draft.values)}
          saving={saving}
          onSave={saving.save}
          onDiscard={discard}
        />
      )}
    </PageColumn>
  );
}

export function UrlProtectionPage(): ReactElement {
  const query = trpc.urlProtection.get.useQuery(undefined, { gcTime: 0 });
  return <Loaded query={query}>{(saved) => <SettingsForm saved={saved} />}</Loaded>;
}
