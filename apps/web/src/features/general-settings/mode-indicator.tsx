import { Badge, Box } from '@chakra-ui/react';
import { Eye, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMode } from '../../shared/protection/use-mode.ts';

export function ModeIndicator(): ReactElement | null {
  const { t } = useTranslation();
  const mode = useMode();
  if (!mode) return null;
  const isOn = mode === 'protection';
  const name = t(`protectionMode.${mode}`);
  return (
    <Badge size="md" me="1" fontSize="xs" colorPalette={isOn ? 'success' : 'neutral'} title={name}>
      {isOn ? <ShieldCheck size={14} /> : <Eye size={14} />}
      <Box as="span" lgDown={{ srOnly: true }}>
        {name}
      </Box>
    </Badge>
  );
}
