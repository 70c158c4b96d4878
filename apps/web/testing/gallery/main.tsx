import '@fontsource-variable/inter/wght.css';
import { SimpleGrid } from '@chakra-ui/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { startI18n } from '../../src/shared/i18n/language.ts';
import { ThemeProvider } from '../../src/shared/theme/theme-provider.tsx';
import { Toaster } from '../../src/shared/ui/toaster.tsx';
import { Chips, Choices, Numbers, Texts } from './inputs.tsx';
import { Indicators, Overlays, Pages, Tabs } from './others.tsx';

await startI18n();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <ThemeProvider>
        <BrowserRouter>
          <SimpleGrid as="main" columns={{ base: 1, lg: 2 }} gap="4" p="4">
            <Texts />
            <Chips />
            <Numbers />
            <Choices />
            <Indicators />
            <Overlays />
            <Tabs />
            <Pages />
          </SimpleGrid>
        </BrowserRouter>
        <Toaster />
      </ThemeProvider>
    </StrictMode>,
  );
}
