import type { EmailDetails } from '@mailwarden/contracts';
import { useTranslation } from 'react-i18next';
import { useAccess } from '../../../shared/session/access.ts';

/** Why this user cannot preview or download this message, in words. Null when they can. */
export function useContentRefusal({ contentRefusal }: EmailDetails): string | null {
  const { t } = useTranslation();
  const code = useAccess().denial('emails.readContent')?.code ?? contentRefusal;
  return code && t(`errors.${code}`);
}
