import { Button } from '@chakra-ui/react';
import {
  type MailboxOverview,
  type MailConnection,
  type Provider,
  providers,
} from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OneOf } from '../../../shared/administration/choices.tsx';
import { focusRefusedField } from '../../../shared/administration/focus-refused-field.ts';
import { trpc } from '../../../shared/api/client.ts';
import { FormAlert } from '../../../shared/ui/form-alert.tsx';
import { Modal } from '../../../shared/ui/modal.tsx';
import { BackfillChoice, backfillLengths } from '../backfill-choice.tsx';
import { type Step, Steps } from './steps.tsx';
import { isUsable, TestReport } from './test-report.tsx';
import { useConnectionForms } from './use-connection-forms.tsx';
import { useConnectionSaving } from './use-connection-saving.tsx';

interface ConnectDialogProps {
  overview: MailboxOverview;
  /** The connection to edit. Without it, the dialog creates one. */
  connection?: MailConnection;
  onClose(): void;
}

const flows = {
  create: {
    steps: ['provider', 'details', 'confirm'],
    title: 'mailboxes.connect',
    finish: 'mailboxes.stepActions.confirm',
  },
  edit: {
    steps: ['details', 'confirm'],
    title: 'mailboxes.editTitle',
    finish: 'settingsForm.save',
  },
} as const;

/** A workspace may have any number of IMAP servers, and one of each other kind. */
const isFree = ({ connections }: MailboxOverview, provider: Provider): boolean =>
  provider === 'imap' || connections.every((each) => each.provider !== provider);

function ProviderChoice(props: {
  overview: MailboxOverview;
  value: Provider;
  onChange(provider: Provider): void;
}): ReactElement {
  const { overview, ...choice } = props;
  const { t } = useTranslation();
  const choices = providers.map((value) => ({
    value,
    title: t(`mailboxes.providers.${value}`),
    description: t(`mailboxes.providerHints.${isFree(overview, value) ? value : 'taken'}`),
    disabled: !isFree(overview, value),
  }));
  return <OneOf label={t('mailboxes.chooseProvider')} choices={choices} {...choice} />;
}

export function ConnectDialog({ overview, connection, onClose }: ConnectDialogProps): ReactElement {
  const { t } = useTranslation();
  const { steps, title, finish } = flows[connection ? 'edit' : 'create'];
  const [step, setStep] = useState<Step>(steps[0]);
  const [provider, setProvider] = useState(
    connection?.provider ?? (isFree(overview, 'google') ? 'google' : 'imap'),
  );
  const [submitted, setSubmitted] = useState(false);
  const [backfillDays, setBackfillDays] = useState(7);
  const forms = useConnectionForms(overview, connection?.imap ?? null);
  const { draft, fields, needsAdministrator } = forms[provider];
  const saving = useConnectionSaving({ connection, draft, backfillDays }, onClose);
  const test = trpc.mailboxes.test.useMutation({
    gcTime: 0,
    onSuccess: (result) => isUsable(result) && setStep('confirm'),
  });
  const isBusy = test.isPending || saving.isBusy;
  const previous = steps.find((_, index) => steps[index + 1] === step);

  function goBack(): void {
    test.reset();
    saving.reset();
    setSubmitted(false);
    if (previous) setStep(previous);
    else onClose();
  }

  function goOn(): void {
    if (isBusy) return;
    setSubmitted(step !== 'provider');
    if (step === 'provider') setStep('details');
    else if (step === 'confirm') saving.save();
    else if (draft) test.mutate({ draft, connectionId: connection?.id });
    else showRefusal();
  }

  function showRefusal(): void {
    test.reset();
    focusRefusedField();
  }

  const label = t(step === 'confirm' ? finish : `mailboxes.stepActions.${step}`);
  const report = test.data && <TestReport test={test.data} />;
  const footer = (
    <>
      {step === 'details' && report}
      <FormAlert error={test.error} />
      {saving.failure}
      <Button size="sm" variant="outline" disabled={isBusy} onClick={goBack}>
        {previous ? t('mailboxes.back') : t('ui.cancel')}
      </Button>
      <Button
        type="submit"
        size="sm"
        colorPalette="accent"
        disabled={step === 'details' && needsAdministrator}
        loading={isBusy}
        loadingText={label}
      >
        {label}
      </Button>
    </>
  );
  return (
    <Modal
      title={t(title)}
      size="lg"
      footer={footer}
      holdsInput
      isBusy={saving.isBusy}
      onSubmit={goOn}
      onClose={onClose}
    >
      <Steps steps={steps} current={step} />
      {step === 'provider' && (
        <ProviderChoice overview={overview} value={provider} onChange={setProvider} />
      )}
      {step === 'details' && fields(submitted)}
      {step === 'confirm' && report}
      {step === 'confirm' && !connection && (
        <BackfillChoice
          lengths={[0, ...backfillLengths]}
          value={backfillDays}
          onChange={setBackfillDays}
        />
      )}
    </Modal>
  );
}
