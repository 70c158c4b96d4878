import { Badge, Text } from '@chakra-ui/react';
import type { EmailDetails } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../../shared/i18n/format.ts';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { type Step, Steps } from './steps.tsx';

export function DeliveryPanel({
  email: { deliveryPath, clientIp },
}: {
  email: EmailDetails;
}): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  // Take the last hop with the client IP, since a sender can repeat that IP in a forged header.
  const entry = deliveryPath.findLastIndex(({ ip }) => ip !== null && ip === clientIp);

  const steps = deliveryPath.map(
    ({ from, ip, by, protocol, at }, place): Step => ({
      isStressed: place === entry,
      title: (
        <>
          <Text as="bdi" fontFamily="mono" fontSize="xs" me="2">
            {reveal([from ?? ip, by].filter(Boolean).join(' → ')) || '—'}
          </Text>
          {place === entry && (
            <Badge colorPalette="accent">{t('emailDetails.delivery.entry')}</Badge>
          )}
          {place < entry && (
            <Badge colorPalette="neutral">{t('emailDetails.delivery.unverified')}</Badge>
          )}
        </>
      ),
      note: [at && format.exactTime(at), ip, protocol].filter(Boolean).join(' · '),
    }),
  );
  return (
    <Panel title={t('emailDetails.delivery.title')}>
      {steps.length > 0 ? (
        <Steps steps={steps} />
      ) : (
        <Text color="fg.muted">{t('emailDetails.delivery.none')}</Text>
      )}
    </Panel>
  );
}
