import { Grid, Stack } from '@chakra-ui/react';
import type { RemediationRow } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { useFormat } from '../../../shared/i18n/format.ts';
import { ClicksPanel } from '../../../shared/links/clicks-panel.tsx';
import { RecordHeading, RecordId, RecordPage } from '../../../shared/log/record-page.tsx';
import { Address } from '../../../shared/mail/address.tsx';
import { VerdictBadge } from '../../../shared/mail/verdict-badge.tsx';
import { UndoDialog } from '../../../shared/remediation/dialog/undo-dialog.tsx';
import { useRemediation } from '../../../shared/remediation/following.ts';
import type { UndoOrder } from '../../../shared/remediation/order.ts';
import { Outcome } from '../../../shared/remediation/outcome.tsx';
import { StateBadge } from '../../../shared/remediation/state-badge.tsx';
import { UndoOffer } from '../../../shared/remediation/undo-offer.tsx';
import { describeRemedy } from '../../../shared/remediation/wording.ts';
import { Fact, Facts } from '../../../shared/ui/facts.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { subjectOf } from '../subject.ts';
import { Cause } from './cause.tsx';
import { Proposal } from './proposal.tsx';
import { ResultsPanel } from './results-panel.tsx';

function FactsPanel({ remediation }: { remediation: RemediationRow }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { id, startedAt, origin, actor, from, action, verdict } = remediation;
  return (
    <Panel title={t('remediations.details')}>
      <Facts>
        <Fact label={t('remediations.fields.origin')}>{t(`remediations.origins.${origin}`)}</Fact>
        <Fact label={t('remediations.fields.cause')}>
          <Cause remediation={remediation} />
        </Fact>
        <Fact label={t(`remediations.fields.${origin === 'manual' ? 'actor' : 'decidedBy'}`)}>
          {actor && <Address value={actor} />}
        </Fact>
        <Fact label={t('remediations.fields.startedAt')}>{format.exactTime(startedAt)}</Fact>
        <Fact label={t('remediations.fields.from')}>{from && <Address value={from} />}</Fact>
        <Fact label={t('remediations.fields.verdictThen')}>
          {action !== 'restoreLinks' && <VerdictBadge verdict={verdict} />}
        </Fact>
        <Fact label={t('remediations.fields.id')}>
          <RecordId id={id} />
        </Fact>
      </Facts>
    </Panel>
  );
}

function Details({ remediation }: { remediation: RemediationRow }): ReactElement {
  const { t } = useTranslation();
  const [undo, setUndo] = useState<UndoOrder | null>(null);
  const { status } = remediation;
  const badge = <StateBadge remediation={remediation} size="lg" />;
  return (
    <>
      <RecordHeading subject={subjectOf(t, remediation)} badges={badge} />
      <Grid gap="4" templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}>
        <Panel title={describeRemedy(t, remediation)}>
          {status === 'proposed' || status === 'dismissed' ? (
            <Proposal remediation={remediation} />
          ) : (
            <Stack gap="4">
              <Outcome remediation={remediation} />
              <UndoOffer {...remediation} onUndo={() => setUndo({ remediation })} />
            </Stack>
          )}
        </Panel>
        <FactsPanel remediation={remediation} />
      </Grid>
      <ClicksPanel operation="listForRemediation" id={remediation.id} />
      <ResultsPanel
        remediation={remediation}
        onUndo={(result) => setUndo({ remediation, result })}
      />
      {undo && <UndoDialog {...undo} onClose={() => setUndo(null)} />}
    </>
  );
}

export function RemediationPage(): ReactElement {
  const { t } = useTranslation();
  const { remediationId = '' } = useParams();
  const query = useRemediation(remediationId);
  return (
    <RecordPage log="logsRemediations" query={query} notFound={t('remediations.notFound')}>
      {(remediation) => <Details key={remediation.id} remediation={remediation} />}
    </RecordPage>
  );
}
