import type { FileAnalysis } from '@mailwarden/contracts';
import { FileX } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, type Failure, toFailure } from '../api/failure.ts';
import { useStore } from '../storage/store.ts';
import { ErrorState } from '../ui/error-state.tsx';
import { LoadingRows } from '../ui/loading-rows.tsx';
import { Notice } from '../ui/notice.tsx';
import { FileReport } from './file-report.tsx';
import { storedAnalysis } from './stored-analysis.ts';

interface AnalysisViewProps {
  fileId: string;
  query: { data: FileAnalysis | undefined; error: unknown; refetch(): unknown };
  /** The next action, shown with the report and with a refusal. */
  action: ReactNode;
  notFoundText: string;
}

/** The errors for which a retry would change nothing. */
const refusals: Failure['code'][] = [
  'NOT_FOUND',
  'EMAIL_DELETED',
  'EMAIL_BLOCK_LISTED',
  'EMPTY_FILE',
  'FILE_UNSUPPORTED',
  'FILE_TOO_LARGE',
];

/** The stored analysis shows at once. The server's answer replaces it, and a refusal removes it. */
export function AnalysisView({
  fileId,
  query,
  action,
  notFoundText,
}: AnalysisViewProps): ReactElement {
  const { t } = useTranslation();
  const { data, error, refetch } = query;
  const stored = useStore(storedAnalysis(fileId));
  const failure = error ? toFailure(error) : null;
  const isRefused = failure !== null && refusals.includes(failure.code);
  useEffect(() => {
    if (isRefused || data) storedAnalysis(fileId).set(isRefused ? undefined : data);
  }, [fileId, data, isRefused]);

  if (isRefused) {
    const text = failure.code === 'NOT_FOUND' ? notFoundText : describeFailure(t, failure);
    return (
      <Notice icon={<FileX />} title={t('files.noAnalysis')} text={text}>
        {action}
      </Notice>
    );
  }
  if (failure) return <ErrorState failure={failure} onRetry={refetch} />;
  const analysis = data ?? stored;
  return analysis ? <FileReport analysis={analysis} action={action} /> : <LoadingRows />;
}
