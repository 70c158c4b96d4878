import { ChakraProvider } from '@chakra-ui/react';
import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { useColourScheme } from './colour-scheme.ts';
import { hornet } from './hornet.ts';

/** The page's policy admits only styles that carry its nonce. */
const nonce = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce;
const styleCache = createCache({ key: 'hornet', nonce });

export function ThemeProvider({ children }: { children: ReactNode }): ReactElement {
  const scheme = useColourScheme();
  useLayoutEffect(() => {
    for (const { classList } of [document.documentElement, document.body]) {
      classList.toggle('dark', scheme === 'dark');
      classList.toggle('light', scheme === 'light');
    }
    document.documentElement.dataset.theme = 'hornet';
  }, [scheme]);

  return (
    <CacheProvider value={styleCache}>
      <ChakraProvider value={hornet}>{children}</ChakraProvider>
    </CacheProvider>
  );
}
