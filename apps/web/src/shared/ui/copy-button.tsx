import { Check, Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { IconAction } from './icon-action.tsx';
import { showErrorToast } from './toasts.ts';
import { useCopy } from './use-copy.ts';

export function CopyButton({ value }: { value: string }): ReactElement {
  const { t } = useTranslation();
  const { copied, copy } = useCopy(value);
  return (
    <IconAction
      size="2xs"
      label={copied ? t('ui.copied') : t('ui.copy')}
      onClick={() => copy().catch(showErrorToast)}
    >
      {copied ? <Check /> : <Copy />}
    </IconAction>
  );
}
