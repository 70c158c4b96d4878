import { Button, type ButtonProps } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../shared/api/client.ts';
import { describeFailure, toFailure } from '../../../shared/api/failure.ts';
import { showToast } from '../../../shared/ui/toasts.ts';
import { Tooltip } from '../../../shared/ui/tooltip.tsx';
import { useContentRefusal } from './content-access.ts';

interface DownloadButtonProps extends ButtonProps {
  email: EmailDetails;
  start(): Promise<void>;
}

/** One that cannot be used stays in view, and gives its reason. */
export function DownloadButton({
  email,
  start,
  children,
  ...rest
}: DownloadButtonProps): ReactElement {
  const { t } = useTranslation();
  const utils = trpc.useUtils();
  const refusal = useContentRefusal(email);
  const { mutate, isPending } = useMutation({
    mutationFn: start,
    onSuccess: () => utils.emails.listEvents.invalidate({ id: email.id }),
    onError(error) {
      showToast({
        type: 'error',
        title: t('ui.error'),
        text: describeFailure(t, toFailure(error)),
      });
      void utils.emails.get.invalidate({ id: email.id });
    },
  });
  return (
    <Tooltip content={refusal}>
      <Button
        size="xs"
        variant="outline"
        aria-disabled={refusal !== null}
        loading={isPending}
        onClick={() => !refusal && mutate()}
        {...rest}
      >
        <Download />
        {children}
      </Button>
    </Tooltip>
  );
}
