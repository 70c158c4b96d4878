import { Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../shared/api/client.ts';
import { ReviewDialog } from '../../shared/protection/review-dialog.tsx';
import { useImpact } from '../../shared/protection/use-impact.ts';
import type { Saving } from '../../shared/protection/use-saving.tsx';
import { describePolicy } from '../../shared/protection/wording.ts';
import { useHardDeletePolicies } from './hard-delete-policies.ts';
import type { SettingsPanelProps } from './settings-draft.ts';

interface ModeReviewProps extends SettingsPanelProps {
  saving: Saving;
  onClose(): void;
}

export function ModeReview({ draft, saving, onClose }: ModeReviewProps): ReactElement {
  const { t, i18n } = useTranslation();
  const { mode, falsePositiveProtection } = draft.changes;
  const impact = useImpact(
    { mode, falsePositiveProtection },
    client.generalSettings.preview.mutate,
  );
  const hardDeletes = useHardDeletePolicies(mode === 'protection');
  const names = (hardDeletes.data ?? []).map((name) => describePolicy(t, name));
  const destroysMail = names.length > 0 || hardDeletes.isError;
  return (
    <ReviewDialog
      title={t(mode ? `generalSettings.switchTo.${mode}` : 'settingsForm.reviewTitle')}
      confirmLabel={t('settingsForm.save')}
      impact={impact}
      canConfirm={!hardDeletes.isFetching}
      destroysMail={destroysMail}
      isBusy={saving.isBusy}
      failure={saving.failure}
      onConfirm={saving.save}
      onClose={onClose}
    >
      {destroysMail && (
        <Text color="fg.error">
          {hardDeletes.isError
            ? t('emailProtection.hardDeleteUnknown')
            : t('emailProtection.hardDeleteStarts', {
                policies: new Intl.ListFormat(i18n.language).format(names),
              })}
        </Text>
      )}
    </ReviewDialog>
  );
}
