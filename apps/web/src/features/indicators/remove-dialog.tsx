import { Text } from '@chakra-ui/react';
import type { IndicatorRow } from '@mailwarden/contracts';
import { defang } from '@mailwarden/validation';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { client, trpc } from '../../shared/api/client.ts';
import { reveal } from '../../shared/mail/hostile-text.ts';
import { Checkbox } from '../../shared/ui/checkbox.tsx';
import { showToast } from '../../shared/ui/toasts.ts';

interface RemoveDialogProps {
  indicator: IndicatorRow;
  onClose(): void;
}

export function RemoveDialog({
  indicator: { id, value, listName },
  onClose,
}: RemoveDialogProps): ReactElement {
  const { t } = useTranslation();
  const { indicators } = trpc.useUtils();
  const [isWholeList, setWholeList] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      isWholeList && listName
        ? client.indicators.removeList.mutate({ listName })
        : client.indicators.remove.mutate({ id }),
    onSettled: () => void indicators.list.invalidate(),
    onSuccess(counts) {
      showToast({ type: 'success', title: t('indicators.removed', counts) });
      onClose();
    },
  });

  const action = {
    label: t('indicators.remove'),
    run: () => mutate(),
    state: { isPending, error },
    isDestructive: true,
  };
  return (
    <FormDialog title={t('indicators.removeTitle')} size="sm" action={action} onClose={onClose}>
      <Text fontFamily="mono" fontSize="xs" overflowWrap="anywhere" lineClamp="6">
        {defang(value)}
      </Text>
      <Text color="fg.muted">{t('indicators.removeEffect')}</Text>
      {listName && (
        <Checkbox
          label={t('indicators.removeList', { name: reveal(listName) })}
          checked={isWholeList}
          onChange={setWholeList}
        />
      )}
    </FormDialog>
  );
}
