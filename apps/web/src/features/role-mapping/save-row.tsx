import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { toFailure } from '../../shared/api/failure.ts';
import { FormAlert } from '../../shared/ui/form-alert.tsx';
import type { MappingDraft } from './mapping-draft.ts';

export function SaveRow({ draft }: { draft: MappingDraft }): ReactElement {
  const { t } = useTranslation();
  if (!draft.mayEdit)
    return (
      <Text mt="3" color="fg.muted">
        {t('roleMapping.readOnly')}
      </Text>
    );

  const mayPass = /^(INTERNAL|UPSTREAM|NETWORK)/.test(toFailure(draft.error).code);
  return (
    <Stack mt="4" gap="3">
      <FormAlert
        error={draft.error}
        title={mayPass ? t('roleMapping.tryLater') : t('roleMapping.cannotSave')}
      />
      <HStack justify="end">
        <Button size="sm" variant="outline" disabled={!draft.isChanged} onClick={draft.discard}>
          {t('ui.cancel')}
        </Button>
        <Button
          size="sm"
          colorPalette="accent"
          disabled={!draft.isChanged}
          loading={draft.isSaving}
          loadingText={t('users.save')}
          onClick={draft.save}
        >
          {t('users.save')}
        </Button>
      </HStack>
    </Stack>
  );
}
