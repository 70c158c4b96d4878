import { Button, RadioGroup, Stack, Text } from '@chakra-ui/react';
import {
  type Download,
  type ExportFormat,
  emailsContract,
  eventsContract,
  exportFormats,
  type LogName,
  remediationsContract,
  remoteIsolationContract,
  reportedEmailsContract,
  timeOfClickContract,
} from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { downloadUrl } from '../../api/download.ts';
import { useLanguage } from '../../i18n/language.ts';
import { useTimeZone } from '../../i18n/time-zone.ts';
import { Modal } from '../../ui/modal.tsx';
import type { Exploration } from '../exploration.ts';

const operations: Record<LogName, Download> = {
  emails: emailsContract.export,
  events: eventsContract.export,
  remediations: remediationsContract.export,
  reportedEmails: reportedEmailsContract.export,
  timeOfClick: timeOfClickContract.export,
  remoteIsolation: remoteIsolationContract.export,
};

/** Exports the selected rows if there are any, and otherwise every match. */
export function ExportDialog({ exploration }: { exploration: Exploration }): ReactElement {
  const { t } = useTranslation();
  const { log, state, ownPage: page, live, selection, exactTotal, setTool } = exploration;
  const [format, setFormat] = useState<ExportFormat>('csv');
  const options = { format, language: useLanguage(), timeZone: useTimeZone() };
  const { query, sort, order } = state.view;
  const hasSelection = selection.count > 0;
  const rows = hasSelection
    ? selection.input
    : { query, since: page?.since, until: live.latest ?? page?.until };
  const count = hasSelection ? selection.count : exactTotal;

  const link = (
    <Button asChild size="sm" colorPalette="accent">
      <a
        download
        href={downloadUrl(operations[log.name], { ...rows, sort, order, ...options })}
        onClick={() => setTimeout(setTool, 0, null)}
      >
        {t('explorer.export.start')}
      </a>
    </Button>
  );
  return (
    <Modal title={t('logs.tools.export')} onClose={() => setTool(null)} footer={page && link}>
      <Text>
        {page
          ? t(hasSelection ? 'explorer.export.selection' : 'explorer.export.whole')
          : t('explorer.export.nothing')}
        {page && count !== null && (
          <Text as="span" display="block" fontWeight="semibold">
            {log.describeCount(count)}
          </Text>
        )}
      </Text>
      <RadioGroup.Root
        size="sm"
        colorPalette="accent"
        value={format}
        onValueChange={({ value }) => setFormat(value as ExportFormat)}
      >
        <RadioGroup.Label srOnly>{t('explorer.export.format')}</RadioGroup.Label>
        <Stack gap="3">
          {exportFormats.map((name) => (
            <RadioGroup.Item key={name} value={name} alignItems="flex-start">
              <RadioGroup.ItemHiddenInput />
              <RadioGroup.ItemIndicator mt="0.5" />
              <RadioGroup.ItemText>
                {t(`explorer.export.${name}.title`)}
                <Text as="span" display="block" color="fg.muted" fontWeight="normal" fontSize="xs">
                  {t(`explorer.export.${name}.text`, { timeZone: options.timeZone })}
                </Text>
              </RadioGroup.ItemText>
            </RadioGroup.Item>
          ))}
        </Stack>
      </RadioGroup.Root>
    </Modal>
  );
}
