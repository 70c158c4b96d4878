import { Link } from '@chakra-ui/react';
import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWorkspaces } from '../../shared/session/workspaces.ts';
import { Banner } from '../../shared/ui/banner.tsx';

export function SampleBanner(): ReactElement | null {
  const { t } = useTranslation();
  const { all, current, enter } = useWorkspaces();
  if (!current?.isSample) return null;

  const own = all.find(({ isSample }) => !isSample);
  return (
    <Banner tone="accent" icon={<FlaskConical />} text={t('workspaces.sampleNotice')}>
      {own && (
        <Link
          as="button"
          hideBelow="md"
          variant="underline"
          fontWeight="medium"
          onClick={() => enter(own.id)}
        >
          {t('workspaces.leaveSample')}
        </Link>
      )}
    </Banner>
  );
}
