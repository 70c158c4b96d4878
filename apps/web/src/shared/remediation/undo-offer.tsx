import { Flex, Text } from '@chakra-ui/react';
import type { RemediationRow } from '@mailwarden/contracts';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../i18n/format.ts';
import { GuardedButton } from '../ui/guarded-button.tsx';
import { useRemediationPower } from './power.ts';

interface UndoOfferProps extends Pick<RemediationRow, 'action' | 'undoUntil'> {
  isBusy?: boolean;
  /** Why undo is unavailable for now. */
  refusal?: string | null;
  onUndo(): void;
}

/** The undo button with its deadline, or a note that the remediation cannot be undone. */
export function UndoOffer(props: UndoOfferProps): ReactElement | null {
  const { action, undoUntil, isBusy, refusal = null, onUndo } = props;
  const { t } = useTranslation();
  const format = useFormat();
  const mayUndo = useRemediationPower() === 'remediate';
  if (!undoUntil && action !== 'hardDelete') return null;
  return (
    <Flex align="center" columnGap="3" rowGap="1" wrap="wrap">
      {undoUntil && mayUndo && (
        <GuardedButton
          refusal={refusal}
          size="xs"
          variant="outline"
          loading={isBusy}
          onClick={onUndo}
        >
          <Undo2 />
          {t('remediations.undoing.start')}
        </GuardedButton>
      )}
      <Text color="fg.muted" fontSize="xs">
        {undoUntil
          ? t('remediations.undoing.until', { time: format.dateTime(undoUntil) })
          : t('remediations.undoing.never')}
      </Text>
    </Flex>
  );
}
