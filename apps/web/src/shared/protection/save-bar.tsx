import { Button, Flex, Text } from '@chakra-ui/react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router';
import { ConfirmDialog } from './confirm-dialog.tsx';
import type { Saving } from './use-saving.tsx';

interface SaveBarProps {
  label: string;
  canSave?: boolean;
  /** Omitted while a dialog shows the save's progress and errors. */
  saving?: Pick<Saving, 'isBusy' | 'failure'>;
  onSave(): void;
  onDiscard(): void;
}

function LeaveGuard(): ReactElement | null {
  const { t } = useTranslation();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname,
  );
  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      size="sm"
      isDangerous
      title={t('settingsForm.leave.title')}
      confirmLabel={t('settingsForm.leave.confirm')}
      onConfirm={blocker.proceed}
      onClose={blocker.reset}
    >
      <Text>{t('settingsForm.leave.text')}</Text>
    </ConfirmDialog>
  );
}

/** Shown while a page has changes that are not saved, which it keeps from being lost by accident. */
export function SaveBar(props: SaveBarProps): ReactElement {
  const { label, canSave = true, saving, onSave, onDiscard } = props;
  const { t } = useTranslation();
  return (
    <Flex
      position="sticky"
      bottom="4"
      zIndex="docked"
      align="center"
      justify="end"
      wrap="wrap"
      gap="2"
      px={{ base: '2', sm: '4' }}
      py={{ base: '2', sm: '3' }}
      bg="bg"
      borderWidth="1px"
      borderColor="accent.border"
      rounded="l3"
      shadow="md"
    >
      {saving?.failure}
      <Text role="status" flex="1 1 auto" fontWeight="medium" smDown={{ srOnly: true }}>
        {t('settingsForm.unsaved')}
      </Text>
      <Button size="sm" variant="ghost" disabled={saving?.isBusy} onClick={onDiscard}>
        {t('settingsForm.discard')}
      </Button>
      <Button
        size="sm"
        colorPalette="accent"
        disabled={!canSave}
        loading={saving?.isBusy}
        onClick={onSave}
      >
        {label}
      </Button>
      <LeaveGuard />
    </Flex>
  );
}
