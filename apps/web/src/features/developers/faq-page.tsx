import { chakra, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageColumn } from '../../shared/administration/page-column.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { Disclosure } from './disclosure.tsx';
import { Prose } from './prose.tsx';

const topics = [
  { topic: 'credentials', questions: ['role', 'lostSecret', 'rotation', 'leaver', 'workspaces'] },
  { topic: 'calls', questions: ['protocol', 'refused', 'rateLimit', 'browser', 'stability'] },
  { topic: 'data', questions: ['wholeLog', 'siem', 'webhooks', 'hostile', 'backend'] },
] as const;

export function FaqPage(): ReactElement {
  const { t } = useTranslation();
  return (
    <PageColumn>
      {topics.map(({ topic, questions }) => (
        <Panel key={topic} title={t(`faq.topics.${topic}`)}>
          <ul>
            {questions.map((name) => (
              <Disclosure
                key={name}
                anchor={name}
                title={<chakra.span fontWeight="medium">{t(`faq.${name}.question`)}</chakra.span>}
              >
                <Text maxW="3xl" lineHeight="tall" mdDown={{ ps: '6' }}>
                  <Prose text={t(`faq.${name}.answer`)} />
                </Text>
              </Disclosure>
            ))}
          </ul>
        </Panel>
      ))}
    </PageColumn>
  );
}
