import { chakra } from '@chakra-ui/react';

/** The look of every line of the sidebar, whether link or button. */
export const Row = chakra('button', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '2.5',
    width: 'full',
    minH: '8',
    px: '2.5',
    py: '1',
    rounded: 'l2',
    color: 'fg.muted',
    fontSize: '13px',
    fontWeight: 'medium',
    lineHeight: 'shorter',
    textAlign: 'start',
    cursor: 'pointer',
    _icon: { boxSize: '4', flexShrink: 0 },
    _hover: { bg: 'bg.muted', color: 'fg' },
    '&[aria-current], &[aria-current]:is(:hover, [data-hover])': {
      bg: 'accent.subtle',
      color: 'accent.fg',
    },
    _disabled: { bg: 'transparent', color: 'fg.subtle', opacity: 0.7, cursor: 'not-allowed' },
  },
});
