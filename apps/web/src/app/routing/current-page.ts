import { useTranslation } from 'react-i18next';
import { useMatches } from 'react-router';
import { titleOverride } from '../../shared/navigation/page-frame.ts';
import { type PageName, pageNames } from '../../shared/navigation/pages.ts';
import { useStore } from '../../shared/storage/store.ts';

function useCurrentPage(): PageName | undefined {
  const id = useMatches().at(-1)?.id;
  return pageNames.find((name) => name === id);
}

export function useCurrentTitle(): string {
  const { t } = useTranslation();
  const page = useCurrentPage();
  return useStore(titleOverride) ?? (page ? t(`pages.${page}`) : '');
}
