import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useFormat } from '../i18n/format.ts';

export function TimeCell({ time, isExact }: { time: string; isExact?: boolean }): ReactElement {
  const format = useFormat();
  const exact = format.exactTime(time);
  return (
    <chakra.time dateTime={time} title={exact} color="fg.muted">
      {isExact ? exact : format.dateTime(time)}
    </chakra.time>
  );
}
