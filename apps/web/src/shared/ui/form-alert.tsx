import { Alert } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, type Failure, toFailure } from '../api/failure.ts';
import { RequestId } from './error-state.tsx';

interface FormAlertProps {
  /** The error to show. Without one, nothing is rendered. */
  error: unknown;
  title?: string;
  /** Overrides the default messages of some error codes. */
  wording?: Partial<Record<Failure['code'], string>>;
  /** What the reader can do about it. */
  children?: ReactNode;
}

/** Why a form could not be sent. It stands beside the form, which keeps what was typed. */
export function FormAlert({
  error,
  title,
  wording,
  children,
}: FormAlertProps): ReactElement | null {
  const { t } = useTranslation();
  if (!error) return null;
  const failure = toFailure(error);
  const isForOperator = /^(INTERNAL|UPSTREAM|PROVIDER)/.test(failure.code);
  return (
    <Alert.Root role="alert" status="error" colorPalette="danger" size="sm" flexWrap="wrap">
      <Alert.Indicator />
      <Alert.Content gap="0" flexBasis="12rem">
        {title && <Alert.Title>{title}</Alert.Title>}
        {wording?.[failure.code] ?? describeFailure(t, failure)}
        {isForOperator && <RequestId failure={failure} />}
      </Alert.Content>
      {children}
    </Alert.Root>
  );
}
