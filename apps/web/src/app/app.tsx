import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { RouterProvider } from 'react-router/dom';
import { client, queryClient, trpc } from '../shared/api/client.ts';
import { isConfigValid } from '../shared/config.ts';
import { ThemeProvider } from '../shared/theme/theme-provider.tsx';
import { InvalidConfigPage } from './pages/invalid-config-page.tsx';
import { createRouter } from './routing/router.tsx';
import { ToastHost } from './toast-host.tsx';

const router = isConfigValid ? createRouter() : null;

export function App(): ReactElement {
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
