import { type ReactNode, useState } from 'react';
import { loadTexts } from '../i18n/language.ts';
import { useFetched } from '../ui/use-fetched.ts';
import type { RemediationOrder } from './order.ts';

async function loadDialog(): Promise<typeof import('./dialog/remediation-dialog.tsx')> {
  const texts = loadTexts('response', 'protection');
  const [module] = await Promise.all([import('./dialog/remediation-dialog.tsx'), texts]);
  return module;
}

interface FetchedDialog {
  open(order: RemediationOrder): void;
  /**
   * The page must render this dialog, since the button that opened it may unmount once the mail has
   * moved.
   */
  dialog: ReactNode;
}

export function useRemediationDialog(): FetchedDialog {
  const [order, setOrder] = useState<RemediationOrder | null>(null);
  const close = (): void => setOrder(null);
  const fetched = useFetched(loadDialog, order !== null, close);
  return {
    open: setOrder,
    dialog: order && fetched && <fetched.RemediationDialog order={order} onClose={close} />,
  };
}
