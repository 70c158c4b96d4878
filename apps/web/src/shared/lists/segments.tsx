import { Button, Flex, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useFormat } from '../i18n/format.ts';

interface SegmentsProps<Value extends string> {
  label: string;
  segments: { value: Value; title: string; count?: number; color?: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** A few views of one set, each with its size. */
export function Segments<Value extends string>(props: SegmentsProps<Value>): ReactElement {
  const format = useFormat();
  return (
    <Flex
      role="group"
      aria-label={props.label}
      alignSelf="start"
      wrap="wrap"
      gap="0.5"
      p="0.5"
      bg="bg.muted"
      rounded="l2"
    >
      {props.segments.map(({ value, title, count, color }) => (
        <Button
          key={value}
          size="xs"
          variant="plain"
          fontSize="13px"
          aria-pressed={value === props.value}
          color="fg.muted"
          _pressed={{ color: 'fg', bg: 'bg', shadow: 'xs', _dark: { bg: 'neutral.emphasized' } }}
          onClick={() => props.onChange(value)}
        >
          {title}{' '}
          {count !== undefined && (
            <Text as="span" color={color} fontWeight="normal">
              {format.number(count)}
            </Text>
          )}
        </Button>
      ))}
    </Flex>
  );
}
