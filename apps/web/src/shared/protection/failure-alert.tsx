import { Alert } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, toFailure } from '../api/failure.ts';
import { RequestId } from '../ui/error-state.tsx';

interface FailureAlertProps {
  title: string;
  error: unknown;
  /** What the reader can do about it. */
  children?: ReactNode;
}

/** A failure beside the form that it concerns, which stays as it was. */
export function FailureAlert({ title, error, children }: FailureAlertProps): ReactElement {
  const { t } = useTranslation();
  const failure = toFailure(error);
  return (
    <Alert.Root role="alert" status="error" colorPalette="danger" size="sm" flexWrap="wrap">
      <Alert.Indicator />
      <Alert.Content flexBasis="12rem">
        <Alert.Title>{title}</Alert.Title>
        <Alert.Description>
          {describeFailure(t, failure)}
          <RequestId failure={failure} />
        </Alert.Description>
      </Alert.Content>
      {children}
    </Alert.Root>
  );
}
