import { Box, chakra } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import {
  type ReactElement,
  type ReactNode,
  type RefObject,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useLocation, useNavigate } from 'react-router';

/** Clear of the top bar, which stays in view. */
export const anchorMargin = '60px';

/** Brings an element into view when a link leads to it. The browser looked before it was there. */
export function useAnchor<Target extends HTMLElement>(
  anchor: string,
  onArrive?: () => void,
): RefObject<Target | null> {
  const target = useRef<Target>(null);
  const { hash, key, state } = useLocation();
  const isAsked = hash === `#${anchor}` && !state?.isInView;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same link may be followed again
  useEffect(() => {
    if (!isAsked) return undefined;
    onArrive?.();
    // A frame later, to come after the focus that every new page gives its heading.
    const frame = requestAnimationFrame(() => {
      target.current?.scrollIntoView();
      target.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [isAsked, key]);
  return target;
}

interface DisclosureProps {
  /** The page's address ends with it while this is the last one opened. */
  anchor: string;
  title: ReactNode;
  /** Drawn only while it is open. */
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
