import { Flex, Heading, Stack } from '@chakra-ui/react';
import type { Dashboard } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PeriodPresets } from '../../shared/report/period-presets.tsx';
import { ReportView } from '../../shared/report/report-view.tsx';
import type { WindowState } from '../../shared/report/report-window.ts';
import { AttentionPanel } from './attention-panel.tsx';
import { CampaignsPanel } from './campaigns-panel.tsx';

interface OverviewProps {
  dashboard: Dashboard;
  window: WindowState;
  isStale: boolean;
}

export function Overview({ dashboard, window, isStale }: OverviewProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Stack gap="4">
      <AttentionPanel concerns={dashboard.attention} />
      <Flex align="center" justify="space-between" gap="3">
        <Heading as="h2" size="md">
          {t('dashboard.activity')}
        </Heading>
        <PeriodPresets {...window} />
      </Flex>
      <ReportView report={dashboard} isStale={isStale}>
        <CampaignsPanel dashboard={dashboard} />
      </ReportView>
    </Stack>
  );
}
