import { Box, Stack, Text } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../../shared/i18n/format.ts';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { Value } from './value.tsx';

export function AttachmentsPanel({ attachments }: Pick<EmailDetails, 'attachments'>): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Panel title={t('emails.details.attachments')}>
      {attachments.length === 0 ? (
        <Text color="fg.muted">{t('emails.details.noAttachments')}</Text>
      ) : (
        <Stack as="ul" gap="4">
          {attachments.map(({ filename, contentType, size, sha256 }, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a message may carry one file twice
            <Stack as="li" key={place} gap="1">
              <Box fontWeight="medium">
                {filename ? (
                  <Value value={filename} searchKey="attachment" />
                ) : (
                  t('emails.details.unnamed')
                )}
              </Box>
              <Text fontSize="xs" color="fg.muted" overflowWrap="anywhere">
                {reveal(contentType)} · {format.bytes(size)}
              </Text>
              <Value value={sha256} searchKey="hash" monospace>
                <Text as="span" color="fg.muted">
                  SHA-256{' '}
                </Text>
                {sha256}
              </Value>
            </Stack>
          ))}
        </Stack>
      )}
    </Panel>
  );
}
