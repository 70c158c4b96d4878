import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { DataRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { client, queryClient, trpc } from '../shared/api/client.ts';
import { ThemeProvider } from '../shared/theme/theme-provider.tsx';
import { InvalidConfigPage } from './pages/invalid-config-page.tsx';
import { ToastHost } from './toast-host.tsx';

/** There is no router when the configuration is invalid. */
export function App({ router }: { router: DataRouter | null }): ReactElement {
  return (
    <ThemeProvider>
      <trpc.Provider client={client} queryClient={queryClient}>
        <QueryClientProvider client={queryClient}>
          {router ? <RouterProvider router={router} /> : <InvalidConfigPage />}
        </QueryClientProvider>
      </trpc.Provider>
      <ToastHost />
    </ThemeProvider>
  );
}
