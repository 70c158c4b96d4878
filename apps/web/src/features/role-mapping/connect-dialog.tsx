import { Text } from '@chakra-ui/react';
import { emailField, maxKeyFileLength } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { trpc } from '../../shared/api/client.ts';
import { Field } from '../../shared/ui/field.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { KeyFileInput } from './key-file-input.tsx';

/** A file too long to be a key is cut, and then refused as no key. Notepad may save UTF-16. */
async function readKeyFile(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, maxKeyFileLength).arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
}

export function ConnectDialog(props: { adminEmail: string; onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [keyFile, setKeyFile] = useState<string>();
  const [adminEmail, setAdminEmail] = useState(props.adminEmail);
  const connect = trpc.roleMapping.connect.useMutation({ gcTime: 0, onSuccess: props.onClose });
  const isAddress = emailField.safeParse(adminEmail).success;
  const action = {
    label: t('directory.connect'),
    state: connect,
    isValid: keyFile !== undefined && isAddress,
    run: () => connect.mutate({ keyFile: keyFile ?? '', adminEmail }),
  };
  return (
    <FormDialog title={t('directory.title')} action={action} onClose={props.onClose}>
      {(submitted) => (
        <>
          <Text color="fg.muted">{t('directory.keyText')}</Text>
          <Field
            label={t('directory.keyFile')}
            required
            submitted={submitted}
            isEmpty={keyFile === undefined}
          >
            <KeyFileInput
              onChange={async (file) => setKeyFile(file && (await readKeyFile(file)))}
            />
          </Field>
          <TextInput
            label={t('directory.adminEmail')}
            hint={t('directory.adminHint')}
            inputMode="email"
            required
            submitted={submitted}
            error={submitted && !isAddress && t('users.invalidEmail')}
            value={adminEmail}
            onChange={setAdminEmail}
          />
        </>
      )}
    </FormDialog>
  );
}
