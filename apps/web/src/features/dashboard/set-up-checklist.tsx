import { Box, Button, Flex, Text } from '@chakra-ui/react';
import type { Dashboard, Permission } from '@mailwarden/contracts';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { pages } from '../../shared/navigation/pages.ts';
import { useAccess } from '../../shared/session/access.ts';
import { Panel } from '../../shared/ui/panel.tsx';

type SetUp = Dashboard['setUp'];

const steps: { name: keyof SetUp; path: string; permission: Permission }[] = [
  { name: 'hasDomains', ...pages.generalSettings },
  { name: 'hasMailboxes', ...pages.mailboxes },
  { name: 'hasMail', path: pages.logsEmails.path, permission: 'emails.import' },
  { name: 'isProtecting', ...pages.generalSettings },
  { name: 'hasColleagues', ...pages.users },
];

export function SetUpChecklist({ setUp }: { setUp: SetUp }): ReactElement {
  const { t } = useTranslation();
  const access = useAccess();
  const offered = steps.filter(
    ({ permission }) => access.denial(permission)?.code !== 'FEATURE_DISABLED',
  );
  const next = offered.find(({ name }) => !setUp[name]);

  function actionOf({ name, path, permission }: (typeof steps)[number]): ReactElement {
    if (setUp[name]) return <Text color="fg.success">{t('dashboard.setUp.done')}</Text>;
    if (access.denial(permission)) return <Text color="fg.muted">{t('dashboard.setUp.ask')}</Text>;
    return (
      <Button
        asChild
        size="sm"
        {...(name === next?.name ? { colorPalette: 'accent' } : { variant: 'outline' })}
      >
        <Link to={path}>{t(`dashboard.setUp.${name}.action`)}</Link>
      </Button>
    );
  }

  return (
    <Box w="full" maxW="3xl" mx="auto">
      <Panel title={t('dashboard.setUp.title')}>
        <Text color="fg.muted" mb="3">
          {t('dashboard.setUp.text')}
        </Text>
        <ol>
          {offered.map((step) => (
            <Flex
              as="li"
              key={step.name}
              align="center"
              wrap="wrap"
              gap="3"
              py="3"
              borderTopWidth="1px"
              _last={{ pb: '0' }}
            >
              <Box color={setUp[step.name] ? 'fg.success' : 'fg.subtle'}>
                {setUp[step.name] ? <CircleCheck size="20" /> : <Circle size="20" />}
              </Box>
              <Box flex="1" minW="52">
                <Text fontWeight="medium">{t(`dashboard.setUp.${step.name}.title`)}</Text>
                <Text color="fg.muted">{t(`dashboard.setUp.${step.name}.text`)}</Text>
              </Box>
              <Box ms="auto">{actionOf(step)}</Box>
            </Flex>
          ))}
        </ol>
      </Panel>
    </Box>
  );
}
