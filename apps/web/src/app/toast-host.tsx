import { Box, Text, type ToastOptions } from '@chakra-ui/react';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { toaster } from '../shared/ui/toasts.ts';

/** The fallback when the toaster's code cannot be loaded, which is likely during an outage. */
function PlainToast({ toast }: { toast: ToastOptions }): ReactElement {
  useEffect(() => {
    const timer = setTimeout(() => toaster.remove(toast.id), toast.duration);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <Box
      role="alert"
      position="fixed"
      bottom="4"
      insetEnd="4"
      zIndex="toast"
      width="300px"
      p="4"
      rounded="l2"
      bg="bg.inverted"
      color="fg.inverted"
      onClick={() => toaster.remove(toast.id)}
    >
      <Text fontWeight="medium">{toast.title}</Text>
      <Text>{toast.description}</Text>
    </Box>
  );
}

function fetchToaster(): Promise<ComponentType | undefined> {
  return import('../shared/ui/toaster.tsx').then(
    ({ Toaster }) => Toaster,
    () => undefined,
  );
}

/**
 * Loads the toaster with the first toast, since most sessions show none. The store queues toasts
 * meanwhile.
 */
export function ToastHost(): ReactElement | null {
  const [Toaster, setToaster] = useState<ComponentType>();
  const [stranded, setStranded] = useState<ToastOptions>();

  useEffect(() => {
    if (Toaster) return;
    async function showNext(): Promise<void> {
      const loaded = toaster.getCount() > 0 ? await fetchToaster() : undefined;
      if (loaded) setToaster(() => loaded);
      else setStranded(toaster.getVisibleToasts()[0]);
    }
    void showNext();
    return toaster.subscribe(showNext);
  }, [Toaster]);

  if (Toaster) return <Toaster />;
  return stranded ? <PlainToast toast={stranded} /> : null;
}
