import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import type { Schedule } from '@mailwarden/contracts';
import { Pencil, Send, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { useFormat } from '../../shared/i18n/format.ts';
import { languageNames } from '../../shared/i18n/language.ts';
import { FormAlert } from '../../shared/ui/form-alert.tsx';
import { IconAction } from '../../shared/ui/icon-action.tsx';
import { showToast } from '../../shared/ui/toasts.ts';
import { useRefreshSchedules } from './use-schedules.ts';

export function ScheduleItem({
  schedule,
  onEdit,
}: {
  schedule: Schedule;
  onEdit(): void;
}): ReactElement {
  const { id, frequency, language, recipients, nextAt, sentAt, failure } = schedule;
  const { t } = useTranslation();
  const { dateTime } = useFormat();
  const refresh = useRefreshSchedules();
  const remove = trpc.reports.deleteSchedule.useMutation({ onSuccess: refresh });
  const send = trpc.reports.sendNow.useMutation({
    onSuccess(sent) {
      if (!sent.failure) showToast({ type: 'success', title: t('schedules.sent') });
      return refresh();
    },
  });

  return (
    <Stack gap="1" p="3" borderWidth="1px" rounded="l2">
      <Flex align="center" wrap="wrap" gap="1">
        <Text flex="1" minW="40" fontWeight="medium">
          {t(`schedules.frequencies.${frequency}`)} · {languageNames[language]}
        </Text>
        <Flex gap="1">
          <Button
            size="xs"
            variant="outline"
            loading={send.isPending}
            onClick={() => send.mutate({ id })}
          >
            <Send />
            {t('schedules.sendNow')}
          </Button>
          <IconAction label={t('schedules.edit')} onClick={onEdit}>
            <Pencil />
          </IconAction>
          <IconAction
            label={t('schedules.delete')}
            loading={remove.isPending}
            onClick={() => remove.mutate({ id })}
          >
            <Trash2 />
          </IconAction>
        </Flex>
      </Flex>
      <Text overflowWrap="anywhere">{recipients.join(', ')}</Text>
      <Text color="fg.muted" fontSize="xs">
        {t('schedules.nextAt', { time: dateTime(nextAt) })}
        {sentAt && ` · ${t('schedules.sentAt', { time: dateTime(sentAt) })}`}
      </Text>
      {failure && (
        <Text role="alert" color="fg.error" overflowWrap="anywhere">
          {t(`schedules.failures.${failure.code}`, { time: dateTime(failure.at) })}{' '}
          <code>{failure.detail}</code>
        </Text>
      )}
      <FormAlert error={send.error ?? remove.error} />
    </Stack>
  );
}
