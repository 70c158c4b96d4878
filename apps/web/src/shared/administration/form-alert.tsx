import { Alert } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, toFailure } from '../api/failure.ts';
import { RequestId } from '../ui/error-state.tsx';

/** Why a form was not saved. It stands beside the form, which keeps what was typed. */
export function FormAlert({
  error,
  title,
}: {
  error: unknown;
  title?: string;
}): ReactElement | null {
  const { t } = useTranslation();
  if (!error) return null;
  const failure = toFailure(error);
  const isOurs = /^(INTERNAL|UPSTREAM|PROVIDER)/.test(failure.code);
  return (
    <Alert.Root role="alert" status="error" size="sm">
      <Alert.Indicator />
      <Alert.Content gap="0">
        {title && <Alert.Title>{title}</Alert.Title>}
        {describeFailure(t, failure)}
        {isOurs && <RequestId failure={failure} />}
      </Alert.Content>
    </Alert.Root>
  );
}
