import { Box, HStack, Stack, Text } from '@chakra-ui/react';
import { isScanGap, type Reason, type ReasonTone } from '@mailwarden/domain';
import { defang } from '@mailwarden/validation';
import { CircleCheck, Info, type LucideIcon, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal, revealAndDefang } from '../../../shared/mail/hostile-text.ts';
import { Panel } from '../../../shared/ui/panel.tsx';

const looks: Record<ReasonTone, { Icon: LucideIcon; color: string }> = {
  threat: { Icon: OctagonAlert, color: 'fg.error' },
  caution: { Icon: TriangleAlert, color: 'fg.warning' },
  neutral: { Icon: Info, color: 'fg.muted' },
  reassuring: { Icon: CircleCheck, color: 'fg.success' },
};

function toSafeEvidence(params: Reason['params']): Record<string, string> {
  const entries = Object.entries(params).map(([name, value]) => [
    name,
    name === 'link' ? defang(reveal(value)) : revealAndDefang(value),
  ]);
  return Object.fromEntries(entries);
}

function ReasonLine({ reason: { code, tone, params } }: { reason: Reason }): ReactElement {
  const { t } = useTranslation();
  const { Icon, color } = looks[tone];
  return (
    <HStack as="li" align="flex-start" gap="2.5">
      <Box role="img" aria-label={t(`emails.tones.${tone}`)} color={color} pt="0.5">
        <Icon size={16} />
      </Box>
      <Text overflowWrap="anywhere">
        {t(`reasons.${code}`, { replace: toSafeEvidence(params) })}
      </Text>
    </HStack>
  );
}

/** Removes or tones down reassuring reasons when part of the message was not scanned. */
function withoutAllClear(reasons: Reason[]): Reason[] {
  if (!reasons.some(isScanGap)) return reasons;
  return reasons
    .filter(({ code }) => code !== 'nothingSuspicious')
    .map((reason) => (reason.tone === 'reassuring' ? { ...reason, tone: 'neutral' } : reason));
}

export function ReasonsPanel({ reasons }: { reasons: Reason[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('emails.details.why')}>
      <Stack as="ul" gap="2.5">
        {withoutAllClear(reasons).map((reason) => (
          <ReasonLine key={JSON.stringify(reason)} reason={reason} />
        ))}
      </Stack>
    </Panel>
  );
}
