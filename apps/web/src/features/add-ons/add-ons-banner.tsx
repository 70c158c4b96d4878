import { Link } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRevalidator } from 'react-router';
import { reloadAddOns, useAccess } from '../../shared/session/access.ts';
import { Banner } from '../../shared/ui/banner.tsx';

export function AddOnsBanner(): ReactElement | null {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  if (!useAccess().addOnsError) return null;

  function retry(): void {
    reloadAddOns();
    void revalidate();
  }
  return (
    <Banner tone="warning" icon={<TriangleAlert />} text={t('addOns.loadFailed')}>
      <Link as="button" variant="underline" fontWeight="medium" onClick={retry}>
        {t('ui.retry')}
      </Link>
    </Banner>
  );
}
