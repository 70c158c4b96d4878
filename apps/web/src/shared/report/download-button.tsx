import { Button } from '@chakra-ui/react';
import type { Download as DownloadOperation, ReportInput } from '@mailwarden/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { downloadFile } from '../api/download.ts';
import { describeFailure, toFailure } from '../api/failure.ts';
import { useLanguage } from '../i18n/language.ts';
import { useAccess } from '../session/access.ts';
import { showToast } from '../ui/toasts.ts';
import { Tooltip } from '../ui/tooltip.tsx';

interface DownloadButtonProps {
  operation: DownloadOperation;
  format: 'pdf' | 'csv';
  window: Omit<ReportInput, 'withClicks'>;
}

export function DownloadButton({ operation, format, window }: DownloadButtonProps): ReactElement {
  const { t } = useTranslation();
  const language = useLanguage();
  const access = useAccess();
  const denial = access.denial(operation.permission);
  const withClicks = !access.denial('timeOfClick.read');
  const download = useMutation({
    mutationFn: () => downloadFile(operation, { ...window, format, language, withClicks }),
    onError: (error) =>
      showToast({
        type: 'error',
        title: t('ui.error'),
        text: describeFailure(t, toFailure(error)),
      }),
  });
  const name = format.toUpperCase();
  return (
    <Tooltip content={denial && t(`errors.${denial.code}`)}>
      <Button
        size="sm"
        variant="outline"
        bg="bg"
        aria-label={t('reports.download', { format: name })}
        aria-disabled={denial !== null}
        loading={download.isPending}
        onClick={() => denial || download.mutate()}
      >
        <Download />
        {name}
      </Button>
    </Tooltip>
  );
}
