import { Text } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../shared/api/client.ts';
import { useFormat } from '../../../shared/i18n/format.ts';
import { describeAction } from '../../../shared/log/audit-action.ts';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { useAccess } from '../../../shared/session/access.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { PanelFailure } from './panel-failure.tsx';
import { type Step, Steps } from './steps.tsx';

function describePlace(t: TFunction, { source, folder }: EmailDetails): string {
  if (source === 'import') return t('emailDetails.timeline.inNoMailbox');
  if (folder === null) return t('emailDetails.timeline.gone');
  return folder === 'INBOX'
    ? t('emailDetails.timeline.inInbox')
    : t('emailDetails.timeline.inFolder', { folder: reveal(folder) });
}

export function TimelinePanel({ email }: { email: EmailDetails }): ReactElement {
  const { t } = useTranslation();
  const { exactTime } = useFormat();
  const enabled = !useAccess().denial('events.read');
  const {
    data: events = [],
    error,
    refetch,
  } = trpc.emails.listEvents.useQuery({ id: email.id }, { enabled });
  const { sentAt, source, receivedAt, recordedAt } = email;

  const steps: Step[] = [
    ...(sentAt ? [{ title: t('emailDetails.timeline.sent'), note: exactTime(sentAt) }] : []),
    { title: t(`emailDetails.timeline.${source}`), note: exactTime(receivedAt) },
    { title: t('emailDetails.timeline.judged'), note: exactTime(recordedAt) },
    ...events.map(({ action, occurredAt, actor }) => ({
      title: describeAction(t, action),
      note: `${exactTime(occurredAt)} · ${reveal(actor ?? t('events.system'))}`,
    })),
    { title: <Text fontWeight="medium">{describePlace(t, email)}</Text>, isStressed: true },
  ];
  return (
    <Panel title={t('emailDetails.timeline.title')}>
      <Steps steps={steps} />
      {error && <PanelFailure error={error} onRetry={refetch} />}
    </Panel>
  );
}
