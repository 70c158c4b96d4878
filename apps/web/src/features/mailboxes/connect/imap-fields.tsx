import { Button, Grid, Textarea } from '@chakra-ui/react';
import { imapSecurities } from '@mailwarden/contracts';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OneOf } from '../../../shared/administration/choices.tsx';
import { Field } from '../../../shared/ui/field.tsx';
import { NumberInput } from '../../../shared/ui/number-input.tsx';
import { PasswordInput } from '../../../shared/ui/password-input.tsx';
import { TextInput } from '../../../shared/ui/text-input.tsx';
import {
  type ImapForm,
  type ImapReading,
  signInOf,
  signIns,
  withSecurity,
  withSignIn,
} from './imap-form.ts';
import { LoginListField } from './login-list-field.tsx';

interface ImapFieldsProps {
  form: ImapForm;
  reading: ImapReading;
  submitted: boolean;
  onChange(change: Partial<ImapForm>): void;
}

const isRefused = ({ reading, submitted }: ImapFieldsProps, path: string): boolean =>
  submitted && reading.invalid.has(path);

function AuthorityField(props: ImapFieldsProps): ReactElement {
  const { certificateAuthority } = props.form;
  const { t } = useTranslation();
  const [state, setState] = useState(certificateAuthority ? 'filled' : 'closed');
  if (state === 'closed') {
    return (
      <Button size="xs" variant="outline" justifySelf="start" onClick={() => setState('opened')}>
        <Plus /> {t('mailboxes.imap.addAuthority')}
      </Button>
    );
  }
  return (
    <Field
      label={t('mailboxes.imap.authority')}
      hint={t('mailboxes.imap.authorityHint')}
      error={isRefused(props, 'certificateAuthority') && t('mailboxes.imap.invalidAuthority')}
      isEmpty={certificateAuthority === ''}
    >
      <Textarea
        rows={3}
        fontFamily="mono"
        fontSize="xs"
        spellCheck={false}
        autoFocus={state === 'opened'}
        placeholder="-----BEGIN CERTIFICATE-----"
        value={certificateAuthority}
        onChange={({ target }) => props.onChange({ certificateAuthority: target.value })}
      />
    </Field>
  );
}

function ServerFields(props: ImapFieldsProps): ReactElement {
  const { form, submitted, onChange } = props;
  const { t } = useTranslation();
  return (
    <Grid templateColumns={{ sm: 'minmax(0, 1fr) auto' }} gap="4">
      <TextInput
        label={t('mailboxes.imap.host')}
        placeholder="imap.example.com"
        required
        submitted={submitted}
        error={isRefused(props, 'host') && t('mailboxes.imap.invalidHost')}
        value={form.host}
        onChange={(host) => onChange({ host })}
      />
      <NumberInput
        label={t('mailboxes.imap.port')}
        required
        submitted={submitted}
        error={isRefused(props, 'port') && t('mailboxes.imap.invalid')}
        min={1}
        max={65_535}
        value={form.port}
        onChange={(port) => onChange({ port })}
      />
    </Grid>
  );
}

function MasterFields(props: ImapFieldsProps): ReactElement {
  const { form, reading, submitted, onChange } = props;
  const { t } = useTranslation();
  const fieldOf = (name: 'user' | 'password' | 'separator') => ({
    label: t(`mailboxes.imap.master.${name}`),
    required: true,
    submitted,
    error: isRefused(props, `master.${name}`) && t('mailboxes.imap.invalid'),
    value: form.master[name],
    onChange: (value: string) => onChange({ master: { ...form.master, [name]: value } }),
  });
  const hasSeparator = !form.master.usesAuthzid;
  return (
    <Grid
      templateColumns={{ sm: `repeat(2, minmax(0, 1fr)) ${hasSeparator ? '6rem' : ''}` }}
      gap="4"
    >
      <TextInput {...fieldOf('user')} autoComplete="off" />
      <PasswordInput
        {...fieldOf('password')}
        autoComplete="new-password"
        required={!reading.keepsMasterPassword}
        hint={reading.keepsMasterPassword && t('mailboxes.imap.passwordKept')}
      />
      {hasSeparator && <TextInput {...fieldOf('separator')} maxLength={1} />}
    </Grid>
  );
}

export function ImapFields(props: ImapFieldsProps): ReactElement {
  const { form, onChange } = props;
  const { t } = useTranslation();
  return (
    <>
      <ServerFields {...props} />
      <Grid templateColumns={{ sm: '1fr 1fr' }} gap="4">
        <OneOf
          label={t('mailboxes.imap.security')}
          choices={imapSecurities.map((value) => ({
            value,
            title: t(`mailboxes.imap.securities.${value}`),
            description: value === 'none' ? t('mailboxes.imap.clearHint') : undefined,
          }))}
          value={form.security}
          onChange={(security) => onChange(withSecurity(form, security))}
        />
        <OneOf
          label={t('mailboxes.imap.signIn')}
          choices={signIns.map((value) => ({
            value,
            title: t(`mailboxes.imap.signIns.${value}`),
            description: value === 'each' ? undefined : t(`mailboxes.imap.${value}Hint`),
          }))}
          value={signInOf(form)}
          onChange={(signIn) => onChange(withSignIn(form, signIn))}
        />
      </Grid>
      {form.security !== 'none' && <AuthorityField {...props} />}
      {form.hasMaster && <MasterFields {...props} />}
      <LoginListField {...props} onChange={(mailboxes) => onChange({ mailboxes })} />
    </>
  );
}
