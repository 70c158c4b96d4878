import { IconButton } from '@chakra-ui/react';
import { languages } from '@mailwarden/validation';
import { Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { languageNames, saveLanguage, useLanguage } from '../../shared/i18n/language.ts';
import { ChoiceMenu } from '../../shared/ui/choice-menu.tsx';

const choices = languages.map((value) => ({
  value,
  label: <span lang={value}>{languageNames[value]}</span>,
}));

export function LanguageMenu(): ReactElement {
  const { t } = useTranslation();
  return (
    <ChoiceMenu
      title={t('shell.language')}
      choices={choices}
      value={useLanguage()}
      onChange={saveLanguage}
    >
      <IconButton aria-label={t('shell.language')} size="xs" variant="ghost" color="fg.muted">
        <Languages />
      </IconButton>
    </ChoiceMenu>
  );
}
