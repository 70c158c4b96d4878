import { Button } from '@chakra-ui/react';
import { Inbox } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { trpc } from '../../../shared/api/client.ts';
import type { Exploration } from '../../../shared/log/exploration.ts';
import { NoMatch } from '../../../shared/log/no-match.tsx';
import { pages } from '../../../shared/navigation/pages.ts';
import { useAccess } from '../../../shared/session/access.ts';
import { LoadingRows } from '../../../shared/ui/loading-rows.tsx';
import { Notice } from '../../../shared/ui/notice.tsx';
import { ImportButton } from '../import/import-entry.tsx';

const firstMailPollMs = 3000;

/** Tells a workspace that has no mail yet from a search that found none. */
export function NoEmails({ exploration }: { exploration: Exploration }): ReactElement {
  const { t } = useTranslation();
  const mayConnect = !useAccess().denial(pages.mailboxes.permission);
  const {
    state,
    ownPage,
    result: { refetch },
  } = exploration;
  // Mail may be on its way in, from a Maildir or the sample workspace's first delivery.
  const all = trpc.emails.list.useQuery(
    { period: '90d', perPage: 1 },
    { refetchInterval: (query) => query.state.data?.total === 0 && firstMailPollMs },
  );
  const hasNoMail = all.data?.total === 0;

  const isPageOutdated = !hasNoMail && Number(all.data?.cursor) > Number(ownPage?.cursor);
  useEffect(() => {
    if (isPageOutdated) void refetch();
  }, [isPageOutdated, refetch]);

  if (all.isLoading) return <LoadingRows />;
  if (hasNoMail) {
    return (
      <Notice icon={<Inbox />} title={t('emails.empty.title')} text={t('emails.empty.text')}>
        {mayConnect && (
          <Button asChild size="sm" colorPalette="accent">
            <Link to={pages.mailboxes.path}>{t('emails.empty.connect')}</Link>
          </Button>
        )}
        <ImportButton variant="outline" />
      </Notice>
    );
  }
  return <NoMatch title={t('emails.noMatch')} state={state} />;
}
