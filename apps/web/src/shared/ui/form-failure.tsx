import { Box } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, toFailure } from '../api/failure.ts';
import { RequestId } from './error-state.tsx';

/** Why a form could not be sent, if it could not. */
export function FormFailure({ error }: { error: unknown }): ReactElement | null {
  const { t } = useTranslation();
  if (!error) return null;
  const failure = toFailure(error);
  return (
    <Box role="alert" color="fg.error">
      {describeFailure(t, failure)}
      <RequestId failure={failure} />
    </Box>
  );
}
