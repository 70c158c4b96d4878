import { Button } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toFailure } from '../api/failure.ts';
import { FormAlert } from '../ui/form-alert.tsx';
import { showErrorToast } from '../ui/toasts.ts';

export interface Saving {
  save(): void;
  reset(): void;
  isBusy: boolean;
  error: unknown;
  /** Why the last save failed, with a way to reload after a conflict. */
  failure: ReactNode;
}

/** `reload` fetches what someone else saved, and lays the user's own changes over it. */
export function useSaving(save: () => Promise<void>, reload?: () => Promise<void>): Saving {
  const { t } = useTranslation();
  const { mutate, reset, isPending, error } = useMutation({ mutationFn: save });
  const failure = error && (
    <FormAlert title={t('settingsForm.cannotSave')} error={error}>
      {reload && toFailure(error).code === 'EDIT_CONFLICT' && (
        <Button size="xs" variant="outline" onClick={() => reload().then(reset, showErrorToast)}>
          {t('settingsForm.reload')}
        </Button>
      )}
    </FormAlert>
  );
  return { save: () => mutate(), reset, isBusy: isPending, error, failure };
}
