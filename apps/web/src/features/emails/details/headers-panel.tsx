import { Button, chakra } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { Panel } from '../../../shared/ui/panel.tsx';

export function HeadersPanel({ headers }: Pick<EmailDetails, 'headers'>): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const toggle = (
    <Button size="xs" variant="outline" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {isOpen ? t('emails.details.hideHeaders') : t('emails.details.showHeaders')}
    </Button>
  );
  return (
    <Panel title={t('emails.details.headers')} action={toggle}>
      {isOpen && (
        <chakra.pre fontSize="xs" whiteSpace="pre-wrap" overflowWrap="anywhere">
          {headers.map(({ name, value }) => reveal(`${name}: ${value}`)).join('\n')}
        </chakra.pre>
      )}
    </Panel>
  );
}
