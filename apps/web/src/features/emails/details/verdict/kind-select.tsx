import type { Correction } from '@mailwarden/contracts';
import { fraudTypes, lowPriorityClasses, spamLevels } from '@mailwarden/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Captioned } from '../../../../shared/ui/captioned.tsx';
import { Select } from '../../../../shared/ui/select.tsx';

export type Classification = Correction['original'];

interface ChoiceProps<Value extends string> {
  label: string;
  values: readonly Value[];
  value: Value;
  describe(value: Value): string;
  onChange(value: Value): void;
}

function Choice<Value extends string>({
  values,
  describe,
  ...select
}: ChoiceProps<Value>): ReactElement {
  return (
    <Captioned caption={select.label}>
      <Select {...select} options={values.map((value) => ({ value, title: describe(value) }))} />
    </Captioned>
  );
}

interface KindSelectProps {
  draft: Classification;
  onChange(change: Partial<Classification>): void;
}

/**
 * Selects the fraud type, spam level or low-priority class, for the three verdicts that have one.
 */
export function KindSelect({ draft, onChange }: KindSelectProps): ReactElement | null {
  const { t } = useTranslation();
  switch (draft.verdict) {
    case 'spam':
      return (
        <Choice
          label={t('corrections.spamLevel')}
          values={spamLevels}
          value={draft.spamLevel ?? 'medium'}
          describe={(level) => t(`mailTerms.spamLevels.${level}`)}
          onChange={(spamLevel) => onChange({ spamLevel })}
        />
      );
    case 'lowPriority':
      return (
        <Choice
          label={t('corrections.lowPriorityClass')}
          values={lowPriorityClasses}
          value={draft.lowPriorityClass ?? 'newsletter'}
          describe={(name) => t(`mailTerms.lowPriorityClasses.${name}`)}
          onChange={(lowPriorityClass) => onChange({ lowPriorityClass })}
        />
      );
    case 'spearPhishing':
      return (
        <Choice
          label={t('corrections.fraudType')}
          values={[...fraudTypes, 'other'] as const}
          value={draft.fraudType ?? 'other'}
          describe={(type) =>
            type === 'other' ? t('corrections.otherFraud') : t(`fraudTypes.${type}`)
          }
          onChange={(type) => onChange({ fraudType: type === 'other' ? null : type })}
        />
      );
    default:
      return null;
  }
}
