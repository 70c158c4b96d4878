import { isThreat, type Verdict, verdicts } from '@mailwarden/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Captioned } from '../../ui/captioned.tsx';
import { Select } from '../../ui/select.tsx';

interface VerdictChoiceProps {
  present: Verdict;
  value: Verdict;
  onChange(verdict: Verdict): void;
}

/**
 * Offers to correct the verdict along with a remediation, since moving mail does not train the
 * filter.
 */
export function VerdictChoice({ present, value, onChange }: VerdictChoiceProps): ReactElement {
  const { t } = useTranslation();
  const label = t('remediations.fields.verdict');
  const optionOf = (verdict: Verdict) => ({
    value: verdict,
    title: t(`remediations.dialog.${verdict === present ? 'keepVerdict' : 'correctVerdict'}`, {
      verdict: t(`verdicts.${verdict}`),
    }),
  });
  const options = [present, ...verdicts.filter((other) => other !== present)].map(optionOf);
  const effect = t(`remediations.dialog.${isThreat(value) ? 'threatEffect' : 'harmlessEffect'}`);
  return (
    <Captioned caption={label} hint={value !== present && effect}>
      <Select label={label} options={options} value={value} onChange={onChange} />
    </Captioned>
  );
}
