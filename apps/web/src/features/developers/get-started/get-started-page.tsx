import { Button, Heading, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Copyable } from '../../../shared/administration/copyable.tsx';
import { PageColumn } from '../../../shared/administration/page-column.tsx';
import { pages } from '../../../shared/navigation/pages.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { CodeBlock } from '../code-block.tsx';
import { Prose } from '../prose.tsx';
import { useSite } from '../site.ts';
import {
  curlExamples,
  environmentExample,
  packageExamples,
  typescriptExamples,
} from './examples.ts';

function Step({ title, text, code }: { title: string; text: string; code: string }): ReactElement {
  return (
    <Stack gap="1">
      <Heading as="h3" size="sm" fontWeight="medium">
        {title}
      </Heading>
      <Text color="fg.muted" mb="1">
        <Prose text={text} />
      </Text>
      <CodeBlock label={title} code={code} />
    </Stack>
  );
}

type StepName =
  | `curl.${keyof ReturnType<typeof curlExamples>}`
  | `typescript.${keyof typeof packageExamples | keyof ReturnType<typeof typescriptExamples>}`;

function Examples(props: {
  tool: 'curl' | 'typescript';
  examples: Record<string, string>;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t(`getStarted.${props.tool}.title`)}>
      <Stack gap="5">
        {Object.entries(props.examples).map(([key, code]) => {
          const name = `${props.tool}.${key}` as StepName;
          const [title, text] = [t(`getStarted.${name}.title`), t(`getStarted.${name}.text`)];
          return <Step key={key} title={title} text={text} code={code} />;
        })}
      </Stack>
    </Panel>
  );
}

export function GetStartedPage(): ReactElement {
  const { t } = useTranslation();
  const site = useSite();
  const toCredentials = (
    <Button asChild size="xs" variant="outline">
      <Link to={pages.developersCredentials.path}>
        <KeyRound />
        {t('pages.developersCredentials')}
      </Link>
    </Button>
  );
  return (
    <PageColumn>
      <Panel title={t('getStarted.title')} action={toCredentials}>
        <Stack gap="4">
          <Text color="fg.muted">{t('getStarted.intro')}</Text>
          <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
            <Copyable label={t('getStarted.address')} value={site.url} />
            <Copyable label={t('getStarted.workspaceId')} value={site.workspaceId} />
          </SimpleGrid>
          <Step
            title={t('getStarted.environment.title')}
            text={t('getStarted.environment.text')}
            code={environmentExample}
          />
        </Stack>
      </Panel>
      <Examples tool="curl" examples={curlExamples(site)} />
      <Examples tool="typescript" examples={{ ...packageExamples, ...typescriptExamples(site) }} />
    </PageColumn>
  );
}
