import { Circle, Flex, HStack, Text } from '@chakra-ui/react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';

export type Step = 'provider' | 'details' | 'confirm';

/**
 * The step indicator. It takes the focus at each step, since the focused control has just
 * unmounted.
 */
export function Steps({ steps, current }: { steps: readonly Step[]; current: Step }): ReactElement {
  const { t } = useTranslation();
  const active = useRef<HTMLDivElement>(null);
  const position = steps.indexOf(current);
  useEffect(() => {
    if (position >= 0) active.current?.focus();
  }, [position]);
  return (
    <Flex as="ol" columnGap="5" rowGap="2" wrap="wrap" pb="3" borderBottomWidth="1px">
      {steps.map((step, index) => (
        <HStack
          as="li"
          key={step}
          outline="none"
          color="fg.muted"
          colorPalette={index <= position ? 'accent' : 'neutral'}
          {...(index === position && {
            ref: active,
            tabIndex: -1,
            color: 'fg',
            'aria-current': 'step',
          })}
        >
          <Circle
            size="5"
            fontSize="xs"
            layerStyle={index === position ? 'fill.solid' : 'fill.subtle'}
          >
            {index + 1}
          </Circle>
          <Text fontWeight="medium" smDown={{ srOnly: index !== position }}>
            {t(`mailboxes.steps.${step}`)}
          </Text>
        </HStack>
      ))}
    </Flex>
  );
}
