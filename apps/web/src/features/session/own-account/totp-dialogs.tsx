import { chakra, Text } from '@chakra-ui/react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Copyable } from '../../../shared/administration/copyable.tsx';
import { FormDialog } from '../../../shared/administration/form-dialog.tsx';
import { trpc } from '../../../shared/api/client.ts';
import { CodeInput, CurrentPasswordInput } from '../credential-inputs.tsx';

type Step = Pick<ComponentProps<typeof FormDialog>, 'action' | 'children'>;

function Seed({ seed, qrCodeSvg }: { seed: string; qrCodeSvg: string }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <Text>{t('account.scan')}</Text>
      <chakra.img
        boxSize="48"
        mx="auto"
        rounded="l2"
        alt={t('account.qrCode')}
        src={`data:image/svg+xml,${encodeURIComponent(qrCodeSvg)}`}
      />
      <Copyable label={t('account.seed')} value={seed} />
    </>
  );
}

/** The password, then a code that proves the app has the seed, then the recovery codes. */
export function StartTotpDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [password, setPassword] = useState('');
  const [code, setCode] = useState('');
  const start = trpc.session.startTotp.useMutation({ gcTime: 0 });
  const confirm = trpc.session.confirmTotp.useMutation({ gcTime: 0 });

  const askPassword = (): Step => ({
    action: {
      label: t('account.next'),
      state: start,
      isValid: password !== '',
      run: () => start.mutate({ password }),
    },
    children: (submitted) => (
      <CurrentPasswordInput submitted={submitted} value={password} onChange={setPassword} />
    ),
  });
  const askCode = (seed: ComponentProps<typeof Seed>): Step => ({
    action: { label: t('ui.confirm'), state: confirm, run: () => confirm.mutate({ code }) },
    children: (
      <>
        <Seed {...seed} />
        <CodeInput autoFocus inputMode="numeric" hint={null} value={code} onChange={setCode} />
      </>
    ),
  });
  const showCodes = (codes: string[]): Step => ({
    children: (
      <>
        <Text>{t('account.keepCodes')}</Text>
        <Copyable label={t('account.recoveryCodes')} value={codes.join('\n')} />
      </>
    ),
  });

  const enrolment = start.data ? askCode(start.data) : askPassword();
  const step = confirm.data ? showCodes(confirm.data.recoveryCodes) : enrolment;
  return <FormDialog title={t('account.totp')} onClose={onClose} {...step} />;
}

export function StopTotpDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [password, setPassword] = useState('');
  const [code, setCode] = useState('');
  const stop = trpc.session.stopTotp.useMutation({ onSuccess: onClose });
  const action = {
    label: t('account.stopTotp'),
    state: stop,
    isValid: password !== '' && code !== '',
    isDestructive: true,
    run: () => stop.mutate({ password, code }),
  };
  return (
    <FormDialog title={t('account.totp')} action={action} onClose={onClose}>
      {(submitted) => (
        <>
          <CurrentPasswordInput submitted={submitted} value={password} onChange={setPassword} />
          <CodeInput submitted={submitted} value={code} onChange={setCode} />
        </>
      )}
    </FormDialog>
  );
}
