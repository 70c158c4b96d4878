import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { toggleColourScheme, useColourScheme } from '../../shared/theme/colour-scheme.ts';
import { IconAction } from '../../shared/ui/icon-action.tsx';

export function ColourSchemeToggle(): ReactElement {
  const { t } = useTranslation();
  const isDark = useColourScheme() === 'dark';
  return (
    <IconAction
      label={isDark ? t('shell.toLight') : t('shell.toDark')}
      onClick={toggleColourScheme}
    >
      {isDark ? <Sun /> : <Moon />}
    </IconAction>
  );
}
