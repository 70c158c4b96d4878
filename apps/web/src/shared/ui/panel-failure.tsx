import { Box, Button, HStack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, toFailure } from '../api/failure.ts';
import { RequestId } from './error-state.tsx';

/** A failure of one panel's data, which leaves the rest of the page as it is. */
export function PanelFailure({
  error,
  onRetry,
}: {
  error: unknown;
  onRetry(): void;
}): ReactElement {
  const { t } = useTranslation();
  const failure = toFailure(error);
  return (
    <HStack role="alert" justify="space-between" align="flex-start" mt="2">
      <Box color="fg.error">
        {describeFailure(t, failure)}
        <RequestId failure={failure} />
      </Box>
      <Button size="xs" variant="outline" onClick={onRetry}>
        {t('ui.retry')}
      </Button>
    </HStack>
  );
}
