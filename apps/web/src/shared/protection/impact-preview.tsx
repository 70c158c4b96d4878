import { Button, Flex, Heading, HStack, Spinner, Stack, Text } from '@chakra-ui/react';
import type { Impact } from '@mailwarden/contracts';
import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../i18n/format.ts';
import { VerdictBadge } from '../mail/verdict-badge.tsx';
import { FormAlert } from '../ui/form-alert.tsx';
import { Paging } from '../ui/paging.tsx';
import { ImpactEmails, riskColours } from './impact-emails.tsx';
import type { ImpactQuery } from './use-impact.ts';
import { describeTreatment } from './wording.ts';

function Headline({ total, threatsLetIn }: Impact): ReactElement {
  const { t } = useTranslation();
  if (total === 0) return <Text role="status">{t('impact.none')}</Text>;
  return (
    <Text role="status">
      {t('impact.total', { count: total })} {threatsLetIn === 0 && t('impact.noThreat')}
    </Text>
  );
}

function Changes({ changes }: Pick<Impact, 'changes'>): ReactElement {
  const format = useFormat();
  const { t } = useTranslation();
  return (
    <Stack as="ul" aria-label={t('impact.changes')} gap="1.5" p="3" bg="bg.subtle" rounded="l2">
      {changes.map((change) => (
        <Flex as="li" key={JSON.stringify(change)} gap="2" align="baseline">
          <Text minW="10" textAlign="end" fontWeight="semibold">
            {format.number(change.count)}
          </Text>
          <Flex flex="1" columnGap="2" align="baseline" wrap="wrap">
            <VerdictBadge verdict={change.verdict} />
            <Text color={riskColours[change.risk]}>
              {describeTreatment(t, change.before)} → {describeTreatment(t, change.after)}
              {change.risk !== 'none' && ` · ${t(`impact.risks.${change.risk}`)}`}
            </Text>
          </Flex>
        </Flex>
      ))}
    </Stack>
  );
}

function Outcome({ query, paging, setPaging }: ImpactQuery): ReactElement {
  const { t } = useTranslation();
  const { data: impact, error } = query;
  if (error) {
    return (
      <FormAlert title={t('impact.failed')} error={error}>
        <Button size="xs" variant="outline" onClick={() => query.refetch()}>
          {t('ui.retry')}
        </Button>
      </FormAlert>
    );
  }
  if (!impact) {
    return (
      <HStack role="status" color="fg.muted">
        <Spinner size="sm" /> {t('impact.running')}
      </HStack>
    );
  }
  return (
    <Stack gap="3" aria-busy={query.isFetching} opacity={query.isFetching ? 0.6 : 1}>
      <Headline {...impact} />
      {impact.total > 0 && <Changes changes={impact.changes} />}
      {impact.total > 0 && <ImpactEmails emails={impact.emails} />}
      {impact.total > 10 && (
        <Paging
          {...paging}
          total={impact.total}
          onPageChange={(page) => setPaging({ ...paging, page })}
          onPerPageChange={(perPage) => setPaging({ page: 1, perPage })}
        />
      )}
    </Stack>
  );
}

/** What a change would have done to the last 90 days of mail. */
export function ImpactPreview({ impact }: { impact: ImpactQuery }): ReactElement {
  const { t } = useTranslation();
  const titleId = useId();
  return (
    <Stack as="section" aria-labelledby={titleId} gap="2">
      <Heading as="h3" id={titleId} size="sm">
        {t('impact.title')}
      </Heading>
      <Outcome {...impact} />
    </Stack>
  );
}
