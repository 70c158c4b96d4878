import type { ListEntry } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../shared/api/client.ts';
import {
  type EntryOptions,
  EntryOptionsFields,
  isPast,
} from '../../shared/lists/entry-options.tsx';
import { ReviewDialog } from '../../shared/protection/review-dialog.tsx';
import { useDraft } from '../../shared/protection/use-draft.ts';
import { useImpact } from '../../shared/protection/use-impact.ts';
import { useSaving } from '../../shared/protection/use-saving.tsx';
import { showToast } from '../../shared/ui/toasts.ts';

interface EditDialogProps {
  entry: ListEntry;
  onSaved(): void;
  onClose(): void;
}

export function EditDialog({ entry, onSaved, onClose }: EditDialogProps): ReactElement {
  const { t } = useTranslation();
  const { id, list, value } = entry;
  const draft = useDraft<EntryOptions>({ version: entry.version, values: entry });
  const { changes, version } = draft;
  const { isSimulation } = changes;
  // A new expiry affects the preview of past mail only if it revives an expired entry.
  const isRenewed = isPast(entry.expiresAt) && !isPast(draft.values.expiresAt);
  const update = { id, isSimulation, expiresAt: isRenewed ? null : undefined };
  const impact = useImpact({ update }, client.allowBlockList.preview.mutate);

  async function save(): Promise<void> {
    await client.allowBlockList.update.mutate({ id, version, ...changes });
    showToast({ type: 'success', title: t('settingsForm.saved') });
    onSaved();
  }

  async function reload(): Promise<void> {
    const { items } = await client.allowBlockList.list.query({ list, query: value, perPage: 500 });
    const latest = items.find((item) => item.id === id);
    if (latest) draft.rebase({ version: latest.version, values: latest });
  }

  const saving = useSaving(save, reload);
  return (
    <ReviewDialog
      title={t('allowBlockList.edit', { value })}
      confirmLabel={t('settingsForm.save')}
      impact={impact}
      canConfirm={draft.hasChanges && !isPast(changes.expiresAt)}
      isBusy={saving.isBusy}
      failure={saving.failure}
      onConfirm={saving.save}
      onClose={onClose}
    >
      <EntryOptionsFields
        list={list}
        values={draft.values}
        isExpiryNew={'expiresAt' in changes}
        onChange={draft.change}
      />
    </ReviewDialog>
  );
}
