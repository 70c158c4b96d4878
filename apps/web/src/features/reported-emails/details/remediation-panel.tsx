import { Stack } from '@chakra-ui/react';
import type { RemediationRow } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../../shared/administration/loaded.tsx';
import { remediationPath } from '../../../shared/navigation/paths.ts';
import { useRemediation } from '../../../shared/remediation/following.ts';
import { Outcome } from '../../../shared/remediation/outcome.tsx';
import { UndoOffer } from '../../../shared/remediation/undo-offer.tsx';
import { describeRemedy } from '../../../shared/remediation/wording.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { TextLink } from '../../../shared/ui/text-link.tsx';

interface RemediationPanelProps {
  id: string;
  onUndo(remediation: RemediationRow): void;
}

/** What was done with a cluster. */
export function RemediationPanel({ id, onUndo }: RemediationPanelProps): ReactElement {
  const { t } = useTranslation();
  const query = useRemediation(id);
  const link = (
    <TextLink to={remediationPath(id)} fontSize="xs" textAlign="end">
      {t('remediations.openResults')}
    </TextLink>
  );
  return (
    <Panel
      title={query.data ? describeRemedy(t, query.data) : t('emails.fields.remediation')}
      action={link}
    >
      <Loaded query={query}>
        {(remediation) => (
          <Stack gap="4">
            <Outcome remediation={remediation} />
            <UndoOffer {...remediation} onUndo={() => onUndo(remediation)} />
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
