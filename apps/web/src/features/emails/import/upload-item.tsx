import { Box, chakra, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import type { EmailImport } from '@mailwarden/contracts';
import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../../../shared/api/failure.ts';
import { useFormat } from '../../../shared/i18n/format.ts';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { ProgressBar } from '../../../shared/ui/progress-bar.tsx';
import type { Upload } from './uploads.ts';

function Outcome(props: {
  tone: 'success' | 'warning' | 'error';
  children: ReactNode;
}): ReactElement {
  const { tone, children } = props;
  const Icon = tone === 'success' ? CircleCheck : CircleAlert;
  return (
    <HStack role={tone === 'error' ? 'alert' : 'status'} align="flex-start" color={`fg.${tone}`}>
      <Box pt="0.5">
        <Icon size={16} />
      </Box>
      <Text>{children}</Text>
    </HStack>
  );
}

function Received({ progress }: { progress: EmailImport }): ReactElement {
  const { t } = useTranslation();
  const { status, total, added, duplicates, failed, failures, outgoing, omittedRecipients } =
    progress;
  if (status === 'analysing') {
    const done = added + duplicates + failed;
    return (
      <ProgressBar label={t('emails.import.analysing', { done, total })} fraction={done / total} />
    );
  }

  const counts = [
    t('emails.import.added', { count: added }),
    duplicates > 0 && t('emails.import.duplicates', { count: duplicates }),
    outgoing > 0 && t('emails.import.outgoing', { count: outgoing }),
    failed > 0 && t('emails.import.failed', { count: failed }),
  ];
  return (
    <>
      <Outcome tone={failed > 0 ? 'warning' : 'success'}>
        {counts.filter(Boolean).join(' · ')}
      </Outcome>
      {omittedRecipients > 0 && (
        <Text ps="6" fontSize="xs" color="fg.muted">
          {t('emails.import.omitted', { count: omittedRecipients })}
        </Text>
      )}
      {failed > 0 && (
        <chakra.ul
          aria-label={t('emails.import.failures')}
          tabIndex={0}
          maxH="32"
          overflowY="auto"
          ps="6"
          fontSize="xs"
          color="fg.muted"
        >
          {failures.map(({ position, code }) => (
            <li key={position}>
              {t('emails.import.position', { position })} {t(`mailProblems.${code}`)}
            </li>
          ))}
        </chakra.ul>
      )}
    </>
  );
}

export function UploadItem({ upload: { file, stage } }: { upload: Upload }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Stack as="li" gap="1.5">
      <Flex justify="space-between" gap="3">
        <Text truncate fontWeight="medium">
          <bdi>{reveal(file.name)}</bdi>
        </Text>
        <Text color="fg.muted" whiteSpace="nowrap">
          {format.bytes(file.size)}
        </Text>
      </Flex>
      {stage.name === 'waiting' && <ProgressBar label={t('emails.import.waiting')} fraction={0} />}
      {stage.name === 'uploading' && (
        <ProgressBar label={t('emails.import.uploading')} fraction={stage.fraction} />
      )}
      {stage.name === 'received' && <Received progress={stage.progress} />}
      {stage.name === 'failed' && (
        <Outcome tone="error">{describeFailure(t, stage.failure)}</Outcome>
      )}
    </Stack>
  );
}
