import { Button, chakra, HStack } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { CopyButton } from '../../../shared/ui/copy-button.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';

export function HeadersPanel({ headers }: Pick<EmailDetails, 'headers'>): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const text = headers.map(({ name, value }) => reveal(`${name}: ${value}`)).join('\n');
  const toggle = (
    <HStack>
      {isOpen && <CopyButton value={text} />}
      <Button size="xs" variant="outline" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? t('emailDetails.hideHeaders') : t('emailDetails.showHeaders')}
      </Button>
    </HStack>
  );
  return (
    <Panel title={t('emailDetails.headers')} action={toggle}>
      {isOpen && (
        <chakra.pre fontSize="xs" whiteSpace="pre-wrap" overflowWrap="anywhere">
          {text}
        </chakra.pre>
      )}
    </Panel>
  );
}
