import { chakra, Flex, HStack, Text } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import type { AuthenticationResult } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { ActionIndicator } from '../../../shared/ui/action-indicator.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { StatusIndicator } from '../../../shared/ui/status-indicator.tsx';

const checks = ['spf', 'dkim', 'dmarc'] as const;

function Result({ result }: { result: AuthenticationResult }): ReactElement {
  const { t } = useTranslation();
  const label = t(`emailDetails.results.${result}`);
  if (result === 'pass') return <ActionIndicator outcome="passed" label={label} />;
  if (result === 'fail') return <ActionIndicator outcome="failed" label={label} />;
  const isDoubtful = result === 'softfail' || result === 'error';
  return <StatusIndicator status={isDoubtful ? 'suspended' : 'regular'} label={label} />;
}

export function AuthenticationPanel({
  authentication,
}: Pick<EmailDetails, 'authentication'>): ReactElement {
  const { t } = useTranslation();
  const { checkedBy } = authentication;
  const isUnchecked = checks.every((check) => authentication[check] === 'unknown');
  return (
    <Panel title={t('emailDetails.authentication')}>
      <Flex as="dl" columnGap="6" rowGap="2" wrap="wrap">
        {checks.map((check) => (
          <HStack key={check}>
            <chakra.dt fontWeight="medium">{check.toUpperCase()}</chakra.dt>
            <chakra.dd display="flex">
              <Result result={authentication[check]} />
            </chakra.dd>
          </HStack>
        ))}
      </Flex>
      {(isUnchecked || checkedBy) && (
        <Text mt="3" fontSize="xs" color="fg.muted" overflowWrap="anywhere">
          {isUnchecked
            ? t('emailDetails.notChecked')
            : t('emailDetails.checkedBy', { server: reveal(checkedBy ?? '') })}
        </Text>
      )}
    </Panel>
  );
}
