import type { ReportName } from '@mailwarden/contracts';
import { CalendarClock } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccess } from '../../shared/session/access.ts';
import { GuardedButton } from '../../shared/ui/guarded-button.tsx';
import { useSchedules } from './use-schedules.ts';

const SchedulesDialog = lazy(async () => ({
  default: (await import('./schedules-dialog.tsx')).SchedulesDialog,
}));

export function ScheduleButton({ report }: { report: ReportName }): ReactElement {
  const { t } = useTranslation();
  const denial = useAccess().denial('reports.schedule');
  const [isOpen, setIsOpen] = useState(false);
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
      <Suspense>
        {isOpen && <SchedulesDialog report={report} onClose={() => setIsOpen(false)} />}
      </Suspense>
    </>
  );
}
