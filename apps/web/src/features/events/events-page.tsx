import type { AuditEvent } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Explorer } from '../../shared/log/explorer.tsx';
import { NoMatch } from '../../shared/log/no-match.tsx';
import { EventDialog } from './event-dialog.tsx';
import { useEventLog } from './event-log.tsx';

export function EventsPage(): ReactElement {
  const { t } = useTranslation();
  const [opened, setOpened] = useState<AuditEvent | null>(null);
  return (
    <>
      <Explorer
        log={useEventLog(setOpened)}
        whenEmpty={({ state }) => <NoMatch title={t('events.noMatch')} state={state} />}
      />
      {opened && <EventDialog event={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
