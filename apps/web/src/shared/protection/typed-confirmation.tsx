import { foldText } from '@mailwarden/validation';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TextInput } from '../ui/text-input.tsx';

interface TypedConfirmation {
  isGiven: boolean;
  field: ReactElement;
}

/**
 * A word to type before mail is destroyed. Case and character width are ignored. Keep the field out
 * of forms: the Enter that ends a Japanese composition must not send anything.
 */
export function useTypedConfirmation(): TypedConfirmation {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const word = t('emailProtection.hardDeleteWord');
  return {
    isGiven: foldText(typed).trim() === foldText(word),
    field: (
      <TextInput
        size="sm"
        autoComplete="off"
        spellCheck={false}
        label={t('emailProtection.typeToConfirm', { word })}
        value={typed}
        onChange={setTyped}
      />
    ),
  };
}
