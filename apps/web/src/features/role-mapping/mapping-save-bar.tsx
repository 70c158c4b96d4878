import { Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { toFailure } from '../../shared/api/failure.ts';
import { SaveBar } from '../../shared/protection/save-bar.tsx';
import { FormAlert } from '../../shared/ui/form-alert.tsx';
import type { MappingDraft } from './mapping-draft.ts';

export function MappingSaveBar({ draft }: { draft: MappingDraft }): ReactElement | null {
  const { t } = useTranslation();
  if (!draft.mayEdit) return <Text color="fg.muted">{t('roleMapping.readOnly')}</Text>;
  if (!draft.isChanged) return null;

  const mayPass = /^(INTERNAL|UPSTREAM|NETWORK)/.test(toFailure(draft.error).code);
  const title = t(mayPass ? 'roleMapping.tryLater' : 'settingsForm.cannotSave');
  return (
    <SaveBar
      label={t('settingsForm.save')}
      saving={{ isBusy: draft.isSaving, failure: <FormAlert error={draft.error} title={title} /> }}
      onSave={draft.save}
      onDiscard={draft.discard}
    />
  );
}
