import type { ReportName } from '@mailwarden/contracts';
import { CalendarClock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccess } from '../../shared/session/access.ts';
import { GuardedButton } from '../../shared/ui/guarded-button.tsx';
import { useFetched } from '../../shared/ui/use-fetched.ts';
import { useSchedules } from './use-schedules.ts';

const loadSchedulesDialog = () => import('./schedules-dialog.tsx');

export function ScheduleButton({ report }: { report: ReportName }): ReactElement {
  const { t } = useTranslation();
  const denial = useAccess().denial('reports.schedule');
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  const fetched = useFetched(loadSchedulesDialog, isOpen, close);
  const hasFailure = useSchedules(report).data?.items.some(({ failure }) => failure);
  return (
    <>
      <GuardedButton
        size="sm"
        variant="outline"
        bg="bg"
        color={hasFailure ? 'fg.error' : undefined}
        refusal={denial && t(`errors.${denial.code}`)}
        onClick={() => setIsOpen(true)}
      >
        <CalendarClock />
        {t(hasFailure ? 'schedules.failed' : 'schedules.open')}
      </GuardedButton>
      {isOpen && fetched && <fetched.SchedulesDialog report={report} onClose={close} />}
    </>
  );
}
