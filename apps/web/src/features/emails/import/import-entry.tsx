import { Button, type ButtonProps, chakra, Spinner } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccess } from '../../../shared/session/access.ts';
import { useStore } from '../../../shared/storage/store.ts';
import { Tooltip } from '../../../shared/ui/tooltip.tsx';
import { useFetched } from '../../../shared/ui/use-fetched.ts';
import { useFileDrop } from '../../../shared/ui/use-file-drop.ts';
import { importFiles, isImportOpen, isUnderWay, uploads } from './uploads.ts';

const loadImportDialog = () => import('./import-dialog.tsx');

/** The import button. On a screen narrower than `labelFrom`, it shows only its icon. */
export function ImportButton({
  labelFrom,
  ...rest
}: ButtonProps & { labelFrom?: 'xl' | '2xl' }): ReactElement {
  const { t } = useTranslation();
  const denial = useAccess().denial('emails.import');
  const isBusy = useStore(uploads).some(isUnderWay);
  return (
    <Tooltip content={denial && t(`errors.${denial.code}`)}>
      <Button
        size="sm"
        aria-label={t('emails.import.open')}
        aria-disabled={denial !== null}
        onClick={() => isImportOpen.set(denial === null)}
        {...rest}
      >
        {isBusy ? <Spinner size="sm" /> : <Upload />}
        <chakra.span hideBelow={labelFrom}>{t('emails.import.open')}</chakra.span>
      </Button>
    </Tooltip>
  );
}

function DropTarget(): ReactElement | null {
  const isDragging = useFileDrop(importFiles);
  useEffect(() => {
    if (isDragging) isImportOpen.set(true);
  }, [isDragging]);
  const isOpen = useStore(isImportOpen);
  const fetched = useFetched(loadImportDialog, isOpen, () => isImportOpen.set(false));
  return isOpen && fetched ? <fetched.ImportDialog /> : null;
}

/** Lets the page take dropped files, and shows the dialog when it is asked for. */
export function ImportHost(): ReactElement | null {
  return useAccess().denial('emails.import') ? null : <DropTarget />;
}
