import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { showToast } from '../ui/toasts.ts';
import { type Draft, type Saved, useDraft } from './use-draft.ts';
import { type Saving, useSaving } from './use-saving.tsx';

/** A page's settings as the service gives them, and the calls that read and change them. */
interface Source<Stored, Values> {
  stored: Stored;
  toSaved(stored: Stored): Saved<Values>;
  read(): Promise<Stored>;
  write(changes: Partial<Values>, version: number): Promise<Stored>;
  /** Puts what was read or written in the cache. */
  remember(stored: Stored): void;
}

interface SettingsForm<Values> {
  draft: Draft<Values>;
  saving: Saving;
  isReviewing: boolean;
  startReview(): void;
  endReview(): void;
  discard(): void;
}

export function useSettingsForm<Stored, Values extends object>(
  source: Source<Stored, Values>,
): SettingsForm<Values> {
  const { t } = useTranslation();
  const draft = useDraft(source.toSaved(source.stored));
  const [isReviewing, setReviewing] = useState(false);

  function take(stored: Stored): Saved<Values> {
    source.remember(stored);
    setReviewing(false);
    return source.toSaved(stored);
  }

  async function save(): Promise<void> {
    draft.settle(take(await source.write(draft.changes, draft.version)));
    showToast({ type: 'success', title: t('settingsForm.saved') });
  }

  const saving = useSaving(save, async () => draft.rebase(take(await source.read())));
  return {
    draft,
    saving,
    isReviewing,
    startReview() {
      saving.reset();
      setReviewing(true);
    },
    endReview: () => setReviewing(false),
    discard() {
      draft.discard();
      saving.reset();
    },
  };
}
