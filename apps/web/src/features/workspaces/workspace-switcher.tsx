import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { Building2, ChevronsUpDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccess } from '../../shared/session/access.ts';
import { useWorkspaces } from '../../shared/session/workspaces.ts';
import { ChoiceMenu } from '../../shared/ui/choice-menu.tsx';

export function WorkspaceSwitcher(): ReactElement | null {
  const { t } = useTranslation();
  const { all, current, enter } = useWorkspaces();
  // A reseller must always see whose workspace it is in, even when only one is left.
  const isReseller = useAccess().session.role === 'reseller';
  if (!current || (all.length < 2 && !isReseller)) return null;

  const sampleBadge = <Badge colorPalette="warning">{t('workspaces.sample')}</Badge>;
  const choices = all.map(({ id, name, isSample }) => ({
    value: id,
    label: (
      <>
        {name} {isSample && sampleBadge}
      </>
    ),
  }));
  return (
    <ChoiceMenu title={t('workspaces.title')} choices={choices} value={current.id} onChange={enter}>
      <Button
        size="xs"
        variant="outline"
        me="1"
        mdDown={{ px: '0' }}
        aria-label={t('workspaces.current', { name: current.name })}
      >
        <Building2 />
        <HStack hideBelow="md">
          <Text truncate maxW="44">
            {current.name}
          </Text>
          {current.isSample && sampleBadge}
          <ChevronsUpDown />
        </HStack>
      </Button>
    </ChoiceMenu>
  );
}
