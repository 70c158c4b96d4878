import { Badge, chakra, Flex, HStack, Text } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import type { AuthenticationResult } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { Panel } from '../../../shared/ui/panel.tsx';

const checks = ['spf', 'dkim', 'dmarc'] as const;

const palettes: Partial<Record<AuthenticationResult, string>> = {
  pass: 'success',
  fail: 'danger',
  softfail: 'warning',
  error: 'warning',
};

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
            <dd>
              <Badge colorPalette={palettes[authentication[check]] ?? 'neutral'}>
                {t(`emailDetails.results.${authentication[check]}`)}
              </Badge>
            </dd>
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
