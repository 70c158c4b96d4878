import { Inbox } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../shared/api/client.ts';
import type { LogState } from '../../../shared/log/log-state.ts';
import { NoMatch } from '../../../shared/log/no-match.tsx';
import { LoadingRows } from '../../../shared/ui/loading-rows.tsx';
import { Notice } from '../../../shared/ui/notice.tsx';
import { ImportButton } from '../import/import-entry.tsx';

const firstMailPollMs = 3000;

/** Tells a workspace that has no mail yet from a search that found none. */
export function NoEmails({ state }: { state: LogState }): ReactElement {
  const { t } = useTranslation();
  const utils = trpc.useUtils();
  const all = trpc.emails.list.useQuery({ period: '90d', perPage: 1 });
  const hasNoMail = all.data?.total === 0;

  // Mail may be on its way in, from a Maildir or the sample workspace's first delivery.
  useEffect(() => {
    if (!hasNoMail) return undefined;
    const timer = setInterval(() => utils.emails.list.invalidate(), firstMailPollMs);
    return () => clearInterval(timer);
  }, [hasNoMail, utils]);

  if (all.isLoading) return <LoadingRows />;
  if (hasNoMail) {
    return (
      <Notice icon={<Inbox />} title={t('emails.empty.title')} text={t('emails.empty.text')}>
        <ImportButton colorPalette="accent" />
      </Notice>
    );
  }
  return <NoMatch title={t('emails.noMatch')} state={state} />;
}
