import { chakra } from '@chakra-ui/react';
import { Link } from 'react-router';

/** A link to another page, among text. */
export const TextLink = chakra(Link, {
  base: {
    color: 'accent.fg',
    focusVisibleRing: 'outside',
    _hover: { textDecoration: 'underline' },
  },
});
