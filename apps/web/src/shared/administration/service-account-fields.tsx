import { Text } from '@chakra-ui/react';
import { emailField, maxKeyFileLength } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../ui/field.tsx';
import { TextInput } from '../ui/text-input.tsx';
import { KeyFileInput } from './key-file-input.tsx';

export interface ServiceAccountForm {
  keyFile?: string;
  keyName?: string;
  adminEmail: string;
}

interface ServiceAccountFieldsProps {
  form: ServiceAccountForm;
  submitted: boolean;
  onChange(change: Partial<ServiceAccountForm>): void;
}

/**
 * Reads a key file, which Notepad may have saved as UTF-16. An oversized file is cut, and so fails
 * validation.
 */
async function readKeyFile(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, maxKeyFileLength).arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
}

const isAddress = (text: string): boolean => emailField.safeParse(text).success;

/** The service account in the form, or null until the form is complete. */
export function readServiceAccount(
  form: ServiceAccountForm,
): { keyFile: string; adminEmail: string } | null {
  const { keyFile, adminEmail } = form;
  return keyFile !== undefined && isAddress(adminEmail) ? { keyFile, adminEmail } : null;
}

/** The one Google service account, which role mapping and mailboxes share. */
export function ServiceAccountFields(props: ServiceAccountFieldsProps): ReactElement {
  const { form, submitted, onChange } = props;
  const { t } = useTranslation();
  return (
    <>
      <Text color="fg.muted">{t('directory.keyText')}</Text>
      <Field
        label={t('directory.keyFile')}
        required
        submitted={submitted}
        isEmpty={form.keyFile === undefined}
      >
        <KeyFileInput
          name={form.keyName}
          onChange={async (file) =>
            onChange({ keyName: file?.name, keyFile: file && (await readKeyFile(file)) })
          }
        />
      </Field>
      <TextInput
        label={t('directory.adminEmail')}
        hint={t('directory.adminHint')}
        inputMode="email"
        required
        submitted={submitted}
        error={submitted && !isAddress(form.adminEmail) && t('users.invalidEmail')}
        value={form.adminEmail}
        onChange={(adminEmail) => onChange({ adminEmail })}
      />
    </>
  );
}
