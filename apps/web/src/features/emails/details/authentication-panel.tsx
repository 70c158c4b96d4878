import { chakra, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import type { AuthenticationResult } from '@mailwarden/domain';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { ActionIndicator } from '../../../shared/ui/action-indicator.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { StatusIndicator } from '../../../shared/ui/status-indicator.tsx';

type Authentication = EmailDetails['authentication'];

const checks = ['spf', 'dkim', 'dmarc'] as const;

function Result({ result }: { result: AuthenticationResult }): ReactElement {
  const { t } = useTranslation();
  const label = t(`emailDetails.results.${result}`);
  if (result === 'pass') return <ActionIndicator outcome="passed" label={label} />;
  if (result === 'fail') return <ActionIndicator outcome="failed" label={label} />;
  const isDoubtful = result === 'softfail' || result === 'error';
  return <StatusIndicator status={isDoubtful ? 'suspended' : 'regular'} label={label} />;
}

/** Notes on which server reported the results, and why any others were not trusted. */
function notesOn(t: TFunction, authentication: Authentication, isOwnUser: boolean): string[] {
  const { checkedBy, unverifiedServer } = authentication;
  const notes: string[] = [];
  if (checkedBy) notes.push(t('emailDetails.checkedBy', { server: reveal(checkedBy) }));
  if (isOwnUser) return [...notes, t('emailDetails.ownUserText')];
  if (unverifiedServer) {
    return [...notes, t('emailDetails.notBelieved', { server: reveal(unverifiedServer) })];
  }
  const isUnchecked = checks.every((check) => authentication[check] === 'unknown');
  return isUnchecked ? [t('emailDetails.notChecked')] : notes;
}

export function AuthenticationPanel({ email }: { email: EmailDetails }): ReactElement {
  const { t } = useTranslation();
  const { authentication, reasons } = email;
  const isOwnUser = reasons.some(({ code }) => code === 'sentByOwnUser');
  // For a colleague who authenticated to the mail server, checks that did not pass are irrelevant.
  const shown = checks.filter((check) => !isOwnUser || authentication[check] === 'pass');
  return (
    <Panel title={t('emailDetails.authentication')}>
      <Stack gap="3" align="start">
        {isOwnUser && <ActionIndicator outcome="passed" label={t('emailDetails.ownUser')} />}
        <Flex as="dl" columnGap="6" rowGap="2" wrap="wrap" _empty={{ display: 'none' }}>
          {shown.map((check) => (
            <HStack key={check}>
              <chakra.dt fontWeight="medium">{check.toUpperCase()}</chakra.dt>
              <chakra.dd display="flex">
                <Result result={authentication[check]} />
              </chakra.dd>
            </HStack>
          ))}
        </Flex>
        {notesOn(t, authentication, isOwnUser).map((note) => (
          <Text key={note} fontSize="xs" color="fg.muted" overflowWrap="anywhere">
            {note}
          </Text>
        ))}
      </Stack>
    </Panel>
  );
}
