import { Button, Text } from '@chakra-ui/react';
import { TriangleAlert, Unplug } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, type Failure } from '../api/failure.ts';
import { Notice } from './notice.tsx';

export function RequestId({ failure }: { failure: Failure }): ReactElement | null {
  const { t } = useTranslation();
  if (!failure.requestId) return null;
  return (
    <Text mt="2" fontSize="xs">
      {t('ui.requestId')} <code>{failure.requestId}</code>
    </Text>
  );
}

/** A failed load, in the place of its content, so that it cannot be taken for an empty result. */
export function ErrorState(props: { failure: Failure; onRetry(): void }): ReactElement {
  const { failure, onRetry } = props;
  const { t } = useTranslation();
  const cause = describeFailure(t, failure);
  if (failure.code === 'UPSTREAM_UNSUPPORTED') {
    return <Notice icon={<Unplug />} title={t('ui.notAvailable')} text={cause} />;
  }

  const text = (
    <>
      {cause}
      <RequestId failure={failure} />
    </>
  );
  return (
    <Notice isAlert icon={<TriangleAlert />} title={t('ui.loadFailed')} text={text}>
      <Button size="sm" variant="outline" onClick={onRetry}>
        {t('ui.retry')}
      </Button>
    </Notice>
  );
}
