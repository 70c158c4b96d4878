import { Box, chakra } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { anchorMargin, useAnchor } from './anchor.ts';

interface DisclosureProps {
  /** The URL's fragment while this row is the last one opened. */
  anchor: string;
  title: ReactNode;
  /** Rendered only while the row is open. */
  children: ReactNode;
}

/** A row of a list that opens in place, and that a link can lead to. */
export function Disclosure({ anchor, title, children }: DisclosureProps): ReactElement {
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  const button = useAnchor<HTMLButtonElement>(anchor, () => setOpen(true));

  function toggle(): void {
    setOpen(!isOpen);
    void navigate({ hash: isOpen ? '' : anchor }, { replace: true, state: { isInView: true } });
  }

  return (
    <Box as="li" borderTopWidth="1px" _first={{ borderTopWidth: '0' }}>
      <chakra.button
        ref={button}
        type="button"
        aria-expanded={isOpen}
        display="flex"
        alignItems="start"
        gap="2"
        width="full"
        px="1"
        py="2"
        textAlign="start"
        cursor="pointer"
        scrollMarginTop={anchorMargin}
        _hover={{ bg: 'bg.subtle' }}
        css={{ '& > svg': { flex: 'none', mt: '0.5', color: 'fg.subtle' } }}
        _expanded={{ '& > svg': { rotate: '90deg' } }}
        onClick={toggle}
      >
        <ChevronRight size={16} />
        {title}
      </chakra.button>
      {isOpen && (
        <Box ps={{ base: '1', md: '7' }} pe="1" pt="1" pb="4">
          {children}
        </Box>
      )}
    </Box>
  );
}
