import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../shared/api/client.ts';
import { ReviewDialog } from '../../shared/protection/review-dialog.tsx';
import { useImpact } from '../../shared/protection/use-impact.ts';
import type { Saving } from '../../shared/protection/use-saving.tsx';
import type { SettingsPanelProps } from './settings-draft.ts';

interface ModeReviewProps extends SettingsPanelProps {
  saving: Saving;
  onClose(): void;
}

export function ModeReview({ draft, saving, onClose }: ModeReviewProps): ReactElement {
  const { t } = useTranslation();
  const { mode, falsePositiveProtection } = draft.changes;
  const impact = useImpact(
    { mode, falsePositiveProtection },
    client.generalSettings.preview.mutate,
  );
  return (
    <ReviewDialog
      title={t(mode ? `generalSettings.switchTo.${mode}` : 'settingsForm.reviewTitle')}
      confirmLabel={t('settingsForm.save')}
      impact={impact}
      isBusy={saving.isBusy}
      failure={saving.failure}
      onConfirm={saving.save}
      onClose={onClose}
    />
  );
}
