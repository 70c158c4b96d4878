import { Text } from '@chakra-ui/react';
import type { Dashboard } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RecordTable } from '../../shared/administration/record-table.tsx';
import { useFormat } from '../../shared/i18n/format.ts';
import { revealAndDefang } from '../../shared/mail/hostile-text.ts';
import { VerdictBadge } from '../../shared/mail/verdict-badge.tsx';
import { Nothing } from '../../shared/report/nothing.tsx';
import { SearchLink } from '../../shared/report/search-link.tsx';
import { Panel } from '../../shared/ui/panel.tsx';

interface CampaignsPanelProps {
  dashboard: Pick<Dashboard, 'since' | 'until' | 'campaigns'>;
}

export function CampaignsPanel({ dashboard }: CampaignsPanelProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const title = t('dashboard.campaigns.title');
  const rows = dashboard.campaigns.map((campaign) => ({ ...campaign, id: campaign.subject }));
  return (
    <Panel title={title}>
      {rows.length === 0 ? (
        <Nothing />
      ) : (
        <RecordTable
          label={title}
          rows={rows}
          columns={[
            {
              title: t('emails.fields.subject'),
              cell: ({ subject, search }) => (
                <SearchLink search={search} span={dashboard} color="accent.fg" py="1">
                  <Text as="bdi" lineClamp="2">
                    {revealAndDefang(subject)}
                  </Text>
                </SearchLink>
              ),
            },
            {
              title: t('emails.fields.verdict'),
              cell: ({ verdict }) => <VerdictBadge verdict={verdict} />,
            },
            { title: t('dashboard.campaigns.emails'), cell: ({ count }) => format.number(count) },
            {
              title: t('dashboard.campaigns.recipients'),
              isDetail: true,
              cell: ({ recipients }) => format.number(recipients),
            },
            {
              title: t('dashboard.campaigns.lastAt'),
              isDetail: true,
              cell: ({ lastAt }) => format.dateTime(lastAt),
            },
          ]}
        />
      )}
    </Panel>
  );
}
