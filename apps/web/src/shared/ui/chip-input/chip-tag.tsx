import { Tag, VisuallyHidden } from '@chakra-ui/react';
import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Tooltip } from '../tooltip.tsx';
import type { Chip } from './chips.ts';

export function ChipTag({ chip, onRemove }: { chip: Chip; onRemove(): void }): ReactElement {
  const { t } = useTranslation();
  const { value, problem } = chip;
  return (
    <Tooltip content={problem?.text} placement="top">
      <Tag.Root as="li" size="lg" maxW="full" colorPalette={problem ? 'danger' : 'neutral'}>
        {problem && (
          <Tag.StartElement>
            <CircleAlert />
          </Tag.StartElement>
        )}
        <Tag.Label wordBreak="break-all">{value}</Tag.Label>
        {problem && <VisuallyHidden>{problem.text}</VisuallyHidden>}
        <Tag.EndElement>
          <Tag.CloseTrigger
            type="button"
            cursor="pointer"
            aria-label={t('ui.chips.remove', { value })}
            onClick={onRemove}
          />
        </Tag.EndElement>
      </Tag.Root>
    </Tooltip>
  );
}
