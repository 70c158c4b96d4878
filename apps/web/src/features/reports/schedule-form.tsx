import {
  emailField,
  maxReportRecipients as max,
  type ReportName,
  type Schedule,
} from '@mailwarden/contracts';
import {
  type Language,
  languages,
  type ReportFrequency,
  reportFrequencies,
} from '@mailwarden/validation';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OneOf } from '../../shared/administration/choices.tsx';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { trpc } from '../../shared/api/client.ts';
import { languageNames, useLanguage } from '../../shared/i18n/language.ts';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { useRefreshSchedules } from './use-schedules.ts';

interface ScheduleFormProps {
  report: ReportName;
  /** The schedule to edit. Without it, the form creates one. */
  schedule?: Schedule;
  onClose(): void;
}

export function ScheduleForm({ report, schedule, onClose }: ScheduleFormProps): ReactElement {
  const { t } = useTranslation();
  const ownLanguage = useLanguage();
  const [frequency, setFrequency] = useState(schedule?.frequency ?? 'weekly');
  const [language, setLanguage] = useState(schedule?.language ?? ownLanguage);
  const [typed, setTyped] = useState(schedule?.recipients.join(', ') ?? '');
  const refresh = useRefreshSchedules();
  const onSuccess = (): Promise<void> => refresh().then(onClose);
  const create = trpc.reports.createSchedule.useMutation({ onSuccess });
  const update = trpc.reports.updateSchedule.useMutation({ onSuccess });

  const recipients = typed.split(/[\s,;、，；]+/).filter(Boolean);
  const address = recipients.find((each) => !emailField.safeParse(each).success);
  const hint = t('schedules.recipientsHint', { max });
  const problem = address
    ? t('schedules.invalidRecipient', { address })
    : recipients.length > max && hint;
  const fields = { frequency, language, recipients };
  const action = {
    label: t('schedules.save'),
    state: schedule ? update : create,
    isValid: recipients.length > 0 && !problem,
    run: () =>
      schedule
        ? update.mutate({ ...fields, id: schedule.id })
        : create.mutate({ ...fields, report }),
  };

  return (
    <FormDialog title={t(`reports.titles.${report}`)} action={action} onClose={onClose}>
      {(submitted) => (
        <>
          <TextInput
            label={t('schedules.recipients')}
            inputMode="email"
            required
            submitted={submitted}
            hint={hint}
            error={submitted && problem}
            value={typed}
            onChange={setTyped}
          />
          <OneOf<ReportFrequency>
            label={t('schedules.frequency')}
            choices={reportFrequencies.map((value) => ({
              value,
              title: t(`schedules.frequencies.${value}`),
            }))}
            value={frequency}
            onChange={setFrequency}
          />
          <OneOf<Language>
            label={t('schedules.language')}
            choices={languages.map((value) => ({ value, title: languageNames[value] }))}
            value={language}
            onChange={setLanguage}
          />
        </>
      )}
    </FormDialog>
  );
}
