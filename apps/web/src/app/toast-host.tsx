import { Box, Text, type ToastOptions } from '@chakra-ui/react';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { toaster } from '../shared/ui/toasts.ts';

/** Stands in when the toaster cannot be fetched, which is just when there is an error to report. */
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

/** Most visits see no toast, so the toaster is fetched with the first. Its store keeps them. */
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
