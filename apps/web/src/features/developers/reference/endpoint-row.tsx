import { Badge, chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Disclosure } from '../disclosure.tsx';
import { Prose } from '../prose.tsx';
import type { Endpoint } from './document.ts';
import { EndpointDetails } from './endpoint-details.tsx';

const palettes: Record<string, string> = { GET: 'accent', POST: 'success', DELETE: 'danger' };

export function EndpointRow({
  endpoint,
  summary,
}: {
  endpoint: Endpoint;
  summary: string;
}): ReactElement {
  const { operationId, method, path } = endpoint;
  const title = (
    <>
      <Badge
        flex="none"
        width="14"
        justifyContent="center"
        colorPalette={palettes[method] ?? 'warning'}
      >
        {method}
      </Badge>{' '}
      <chakra.span display="flex" flexWrap="wrap" alignItems="baseline" columnGap="3" minW="0">
        <chakra.span
          xl={{ minW: '64' }}
          fontFamily="mono"
          fontSize="xs"
          lineHeight="20px"
          overflowWrap="anywhere"
        >
          {path}
        </chakra.span>{' '}
        <chakra.span color="fg.muted">
          <Prose text={summary} />
        </chakra.span>
      </chakra.span>
    </>
  );
  return (
    <Disclosure anchor={operationId} title={title}>
      <EndpointDetails endpoint={endpoint} />
    </Disclosure>
  );
}
