import { Button, Skeleton } from '@chakra-ui/react';
import type { ListName } from '@mailwarden/domain';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../api/client.ts';
import { ReviewDialog } from '../protection/review-dialog.tsx';
import { useImpact } from '../protection/use-impact.ts';
import { useSaving } from '../protection/use-saving.tsx';
import { FormAlert } from '../ui/form-alert.tsx';
import { showToast } from '../ui/toasts.ts';
import { type EntryOptions, EntryOptionsFields, isPast } from './entry-options.tsx';
import { LineFates, type LineView } from './line-fates.tsx';

interface AddDialogProps {
  source: { list: ListName } & ({ entries: string[] } | { fileId: string });
  onSaved(): void;
  onClose(): void;
}

const blank: EntryOptions = { note: '', expiresAt: null, isSimulation: false };

/** Shows the outcome of each line and the effect on past mail, and then saves. */
export function AddDialog({ source, onSaved, onClose }: AddDialogProps): ReactElement {
  const { t } = useTranslation();
  const [options, setOptions] = useState(blank);
  const [view, setView] = useState<LineView>({ show: 'all', page: 1, perPage: 10 });
  const check = useQuery({
    queryKey: ['lineFates', source, view],
    queryFn: () => client.allowBlockList.check.mutate({ ...source, ...view }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const create = { ...source, isSimulation: options.isSimulation };
  const impact = useImpact({ create }, client.allowBlockList.preview.mutate);
  const count = check.data?.counts.added ?? 0;

  const saving = useSaving(async () => {
    const { added } = await client.allowBlockList.create.mutate({ ...source, ...options });
    // Someone else may have added a conflicting entry since the check.
    const lost = count - added.length;
    showToast({
      title: t('allowBlockList.added', { count: added.length }),
      ...(lost > 0
        ? {
            type: 'warning',
            text: t('allowBlockList.overtaken', { count: lost }),
            duration: 10_000,
          }
        : { type: 'success' }),
    });
    onSaved();
  });

  return (
    <ReviewDialog
      title={t(`allowBlockList.add.${source.list}`)}
      confirmLabel={t('allowBlockList.review.confirm', { count })}
      impact={impact}
      canConfirm={count > 0 && !isPast(options.expiresAt)}
      isBusy={saving.isBusy}
      failure={saving.failure}
      onConfirm={saving.save}
      onClose={onClose}
    >
      {check.isPending && <Skeleton role="status" aria-label={t('ui.loading')} height="16" />}
      {check.error && (
        <FormAlert title={t('allowBlockList.review.failed')} error={check.error}>
          <Button size="xs" variant="outline" onClick={() => check.refetch()}>
            {t('ui.retry')}
          </Button>
        </FormAlert>
      )}
      {check.data && (
        <LineFates {...check.data} isFile={'fileId' in source} view={view} onChange={setView} />
      )}
      <EntryOptionsFields
        isExpiryNew
        list={source.list}
        values={options}
        onChange={(changes) => setOptions({ ...options, ...changes })}
      />
    </ReviewDialog>
  );
}
