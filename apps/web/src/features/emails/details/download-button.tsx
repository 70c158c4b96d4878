import type { ButtonProps } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { trpc } from '../../../shared/api/client.ts';
import { showFailureToast } from '../../../shared/ui/failure-toast.ts';
import { GuardedButton } from '../../../shared/ui/guarded-button.tsx';
import { useContentRefusal } from './content-access.ts';

interface DownloadButtonProps extends ButtonProps {
  email: EmailDetails;
  start(): Promise<void>;
}

/** A download button. When it is unavailable, it stays visible and gives the reason. */
export function DownloadButton({
  email,
  start,
  children,
  ...rest
}: DownloadButtonProps): ReactElement {
  const utils = trpc.useUtils();
  const refusal = useContentRefusal(email);
  const { mutate, isPending } = useMutation({
    mutationFn: start,
    onSuccess: () => utils.emails.listEvents.invalidate({ id: email.id }),
    onError(error) {
      showFailureToast(error);
      void utils.emails.get.invalidate({ id: email.id });
    },
  });
  return (
    <GuardedButton
      size="xs"
      variant="outline"
      refusal={refusal}
      loading={isPending}
      onClick={() => mutate()}
      {...rest}
    >
      <Download />
      {children}
    </GuardedButton>
  );
}
