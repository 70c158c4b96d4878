import { Eye, EyeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconAction } from './icon-action.tsx';
import { TextInput, type TextInputProps } from './text-input.tsx';

export function PasswordInput(props: Omit<TextInputProps, 'type' | 'action'>): ReactElement {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(false);
  const toggle = (
    <IconAction
      size="2xs"
      label={isShown ? t('ui.hidePassword') : t('ui.showPassword')}
      disabled={props.disabled}
      onClick={() => setShown(!isShown)}
    >
      {isShown ? <EyeOff /> : <Eye />}
    </IconAction>
  );
  return <TextInput {...props} type={isShown ? 'text' : 'password'} action={toggle} />;
}
