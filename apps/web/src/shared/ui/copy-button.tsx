import { useClipboard } from '@chakra-ui/react';
import { Check, Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { IconAction } from './icon-action.tsx';

export function CopyButton({ value }: { value: string }): ReactElement {
  const { t } = useTranslation();
  const { copied, copy } = useClipboard({ value, timeout: 1500 });
  return (
    <IconAction size="2xs" label={copied ? t('ui.copied') : t('ui.copy')} onClick={copy}>
      {copied ? <Check /> : <Copy />}
    </IconAction>
  );
}
