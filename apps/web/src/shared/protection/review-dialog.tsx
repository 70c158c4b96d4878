import type { ReactElement, ReactNode } from 'react';
import { FormDialog, type FormDialogProps } from './form-dialog.tsx';
import { ImpactPreview } from './impact-preview.tsx';
import type { ImpactQuery } from './use-impact.ts';

export interface ReviewDialogProps extends Omit<FormDialogProps, 'children'> {
  impact: ImpactQuery;
  children?: ReactNode;
}

/** The last step before a change is saved. It waits for the preview, but not for one that failed. */
export function ReviewDialog(props: ReviewDialogProps): ReactElement {
  const { impact, canConfirm = true, isDangerous, children, ...dialog } = props;
  const { data, isFetching } = impact.query;
  return (
    <FormDialog
      {...dialog}
      canConfirm={canConfirm && !isFetching}
      isDangerous={isDangerous || (data?.threatsLetIn ?? 0) > 0}
    >
      {children}
      <ImpactPreview impact={impact} />
    </FormDialog>
  );
}
