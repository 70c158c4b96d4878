import { Text } from '@chakra-ui/react';
import { type Credential, credentialLimits } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OneOf } from '../../../shared/administration/choices.tsx';
import { FormDialog } from '../../../shared/administration/form-dialog.tsx';
import { trpc } from '../../../shared/api/client.ts';
import { Toggle } from '../../../shared/ui/toggle.tsx';
import { fewDaysLeft } from './expiry.ts';
import { LifetimeInput } from './lifetime-input.tsx';
import { SecretDialog } from './secret-dialog.tsx';

const overlapHours = { none: 0, hour: 1, day: 24, week: 168, month: 720 } as const;
type Overlap = keyof typeof overlapHours;

interface RotateDialogProps {
  credential: Credential;
  onClose(): void;
}

export function RotateDialog({ credential, onClose }: RotateDialogProps): ReactElement {
  const { t } = useTranslation();
  const { clientId, name, status, oldSecretUntil } = credential;
  const [overlap, setOverlap] = useState<Overlap>('day');
  const [renews, setRenews] = useState(fewDaysLeft(credential) !== null);
  const [days, setDays] = useState<number | null>(credentialLimits.defaultDays);
  // The response holds the secret, so it is not cached after the dialog closes.
  const rotate = trpc.developers.rotateCredential.useMutation({ gcTime: 0 });

  if (rotate.data) return <SecretDialog credential={rotate.data} onClose={onClose} />;

  const expiresInDays = renews && days ? days : undefined;
  const task = status === 'suspended' ? 'takeOver' : 'rotate';
  const action = {
    label: t(`credentials.${task}.action`),
    state: rotate,
    isValid: !renews || days !== null,
    run: () => rotate.mutate({ clientId, overlapHours: overlapHours[overlap], expiresInDays }),
  };
  const choices = (Object.keys(overlapHours) as Overlap[]).map((value) => ({
    value,
    title: t(`credentials.rotate.overlaps.${value}`),
  }));
  return (
    <FormDialog title={t(`credentials.${task}.title`, { name })} action={action} onClose={onClose}>
      {(submitted) => (
        <>
          <Text>{t(`credentials.${task}.text`)}</Text>
          {status === 'active' && oldSecretUntil && (
            <Text color="fg.muted">{t('credentials.rotate.keepsOverlap')}</Text>
          )}
          {status === 'active' && (
            <OneOf<Overlap>
              label={t('credentials.rotate.overlap')}
              choices={choices}
              value={overlap}
              onChange={setOverlap}
            />
          )}
          <Toggle label={t('credentials.rotate.renew')} checked={renews} onChange={setRenews} />
          {renews && <LifetimeInput value={days} submitted={submitted} onChange={setDays} />}
        </>
      )}
    </FormDialog>
  );
}
