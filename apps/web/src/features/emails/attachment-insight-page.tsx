import { Button } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router';
import { trpc } from '../../shared/api/client.ts';
import { AnalysisView } from '../../shared/files/analysis-view.tsx';
import { reveal } from '../../shared/mail/hostile-text.ts';
import { useDynamicTab } from '../../shared/navigation/dynamic-tabs.ts';
import { pages } from '../../shared/navigation/pages.ts';
import { emailDetailsPath } from '../../shared/navigation/paths.ts';
import { useShortcut } from '../../shared/navigation/shortcuts.ts';

/**
 * Opens the attachment's tab. Render it once the file name is known, since a tab's title is fixed.
 */
function Tab({ filename }: { filename: string }): null {
  useDynamicTab({ title: reveal(filename), isEmail: false });
  return null;
}

export function AttachmentInsightPage(): ReactElement {
  const { t } = useTranslation();
  const { workspaceId = '', emailId = '', fileId = '' } = useParams();
  const query = trpc.toolbox.inspectAttachment.useQuery({ emailId, fileId });
  const navigate = useNavigate();
  useShortcut('Escape', () => navigate(pages.logsEmails.path));
  const toEmail = (
    <Button asChild size="xs" variant="outline">
      <Link to={emailDetailsPath(workspaceId, emailId)}>{t('files.openEmail')}</Link>
    </Button>
  );
  return (
    <>
      {!query.isPending && <Tab filename={query.data?.filename ?? ''} />}
      <AnalysisView
        fileId={fileId}
        query={query}
        action={toEmail}
        notFoundText={t('errors.NOT_FOUND')}
      />
    </>
  );
}
