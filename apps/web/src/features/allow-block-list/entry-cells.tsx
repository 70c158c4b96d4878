import { Badge, HStack, Text } from '@chakra-ui/react';
import type { ListEntry } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../shared/i18n/format.ts';
import { Address } from '../../shared/mail/address.tsx';

export function EntryValue({ entry }: { entry: ListEntry }): ReactElement {
  const { t } = useTranslation();
  const { kind, value, isSimulation } = entry;
  return (
    // In monospace, `rn` does not pass for `m`, nor `1` for `l`.
    <HStack fontFamily="mono" fontSize="xs">
      {kind === 'email' && <Address value={value} />}
      {kind === 'domain' && (
        <Text truncate dir="rtl" title={value}>
          <bdi dir="ltr">{value}</bdi>
        </Text>
      )}
      {(kind === 'ip' || kind === 'ipRange') && (
        <Text truncate title={value}>
          {value}
        </Text>
      )}
      {isSimulation && (
        <Badge colorPalette="warning" fontFamily="body">
          {t('allowBlockList.simulation.badge')}
        </Badge>
      )}
    </HStack>
  );
}

export function Expiry({ time }: { time: string }): ReactElement {
  const { t } = useTranslation();
  const text = useFormat().dateTime(time);
  if (Date.parse(time) > Date.now()) return <time dateTime={time}>{text}</time>;
  return (
    <Badge colorPalette="warning" title={text}>
      {t('ui.statuses.expired')}
    </Badge>
  );
}
