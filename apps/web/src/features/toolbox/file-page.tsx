import { Button } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { trpc } from '../../shared/api/client.ts';
import { AnalysisView } from '../../shared/files/analysis-view.tsx';
import { pages } from '../../shared/navigation/pages.ts';

export function FilePage(): ReactElement {
  const { t } = useTranslation();
  const { fileId = '' } = useParams();
  const query = trpc.toolbox.getAnalysis.useQuery({ fileId });
  const toInspector = (
    <Button asChild size="xs" variant="outline">
      <Link to={pages.toolboxGeneral.path}>{t('toolbox.inspectAnother')}</Link>
    </Button>
  );
  return (
    <AnalysisView
      fileId={fileId}
      query={query}
      action={toInspector}
      notFoundText={t('toolbox.notKept')}
    />
  );
}
