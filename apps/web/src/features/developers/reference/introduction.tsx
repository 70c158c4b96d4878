import { Button, Flex, Text } from '@chakra-ui/react';
import { openApiPaths } from '@mailwarden/contracts';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Prose } from '../prose.tsx';

export function Introduction(): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('apiReference.title')}>
      <Text color="fg.muted">
        <Prose text={t('apiReference.intro')} />
      </Text>
      <Flex wrap="wrap" gap="2" mt="3">
        {(['gateway', 'upstream'] as const).map((name) => (
          <Button key={name} asChild size="xs" variant="outline">
            <a href={openApiPaths[name]} download>
              <Download />
              {t(`apiReference.documents.${name}`)}
            </a>
          </Button>
        ))}
      </Flex>
    </Panel>
  );
}
