import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FormAlert } from '../ui/form-alert.tsx';

/** Why the service refused to act. */
export function Refusal({ error }: { error: unknown }): ReactElement {
  const { t } = useTranslation();
  const wording = { EMAIL_BLOCK_LISTED: t('remediations.reasons.blockListed') };
  return <FormAlert error={error} wording={wording} />;
}
