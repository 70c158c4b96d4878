import { TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { config } from '../../shared/config.ts';
import { useAccess } from '../../shared/session/access.ts';
import { useStore } from '../../shared/storage/store.ts';
import { createStoredValue } from '../../shared/storage/stored.ts';
import { Banner } from '../../shared/ui/banner.tsx';
import { IconAction } from '../../shared/ui/icon-action.tsx';

const license = createStoredValue(
  'sessionStorage',
  'license',
  z.object({ state: z.string(), bannerAlreadySeen: z.boolean() }),
);

export function LicenseBanner(): ReactElement | null {
  const { t } = useTranslation();
  const { licenseState: state } = useAccess().session;
  const stored = useStore(license);
  const isSeen = stored?.state === state && stored.bannerAlreadySeen;
  if (!config.flags.PARTNER.IS_ACTIVE || state === 'active' || isSeen) return null;

  return (
    <Banner
      tone={state === 'expired' ? 'warning' : 'danger'}
      icon={<TriangleAlert />}
      text={t(`shell.license.${state}`)}
    >
      <IconAction
        size="2xs"
        color="inherit"
        label={t('ui.close')}
        onClick={() => license.set({ state, bannerAlreadySeen: true })}
      >
        <X />
      </IconAction>
    </Banner>
  );
}
