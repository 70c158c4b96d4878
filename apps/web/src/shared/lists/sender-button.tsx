import type { ButtonProps } from '@chakra-ui/react';
import type { ListName } from '@mailwarden/domain';
import { Ban, UserCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshEverything } from '../remediation/following.ts';
import { useAccess } from '../session/access.ts';
import { GuardedButton } from '../ui/guarded-button.tsx';
import { useFetched } from '../ui/use-fetched.ts';

const loadDialog = (): Promise<typeof import('./add-dialog.tsx')> => import('./add-dialog.tsx');

interface SenderButtonProps extends Pick<ButtonProps, 'size'> {
  list: ListName;
  address: string;
}

/** Adds an email's sender to the allow or block list, after the same review as in the settings. */
export function SenderButton({ list, address, size }: SenderButtonProps): ReactElement | null {
  const { t } = useTranslation();
  const access = useAccess();
  const denial = access.denial('allowBlockList.manage');
  const mayMark = list === 'block' && !access.denial('indicators.manage');
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const fetched = useFetched(loadDialog, isOpen, close);
  if (!address || denial?.code === 'FEATURE_DISABLED') return null;

  function onSaved(): void {
    close();
    refreshEverything();
  }

  return (
    <>
      <GuardedButton
        size={size}
        variant="outline"
        bg="bg"
        refusal={denial && t(`allowBlockList.sender.${mayMark ? 'markInstead' : 'refused'}`)}
        onClick={() => setOpen(true)}
      >
        {list === 'block' ? <Ban /> : <UserCheck />}
        {t(`allowBlockList.sender.${list}`)}
      </GuardedButton>
      {isOpen && fetched && (
        <fetched.AddDialog
          source={{ list, entries: [address] }}
          onSaved={onSaved}
          onClose={close}
        />
      )}
    </>
  );
}
