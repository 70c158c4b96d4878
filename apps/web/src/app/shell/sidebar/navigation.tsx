import { Box, chakra, Stack } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { isUnder } from '../../../shared/navigation/pages.ts';
import { useAccess } from '../../../shared/session/access.ts';
import { Logo } from '../../../shared/ui/logo.tsx';
import { Tooltip } from '../../../shared/ui/tooltip.tsx';
import { type Entry, entries, pathOf, stateOf } from './entries.ts';
import { EntryLabel, EntryLink, type EntryProps } from './entry-link.tsx';
import { Row } from './row.tsx';

function useShown(all: Entry[] = []): Entry[] {
  const access = useAccess();
  return all.filter((entry) => stateOf(access, entry) !== 'hidden');
}

function Group(props: EntryProps & { isOpen: boolean; onToggle(): void }): ReactElement {
  const { entry, minified, isOpen, onToggle } = props;
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const members = useShown(entry.entries);
  const isExpanded = isOpen && !minified;
  const hidesCurrentPage = !isExpanded && isUnder(pathname, pathOf(entry));
  const row = useRef<HTMLButtonElement>(null);

  function toggle(): void {
    // Expanding the sidebar drops the tooltip, which remounts the button and loses its focus.
    flushSync(onToggle);
    row.current?.focus();
  }

  return (
    <>
      <Tooltip content={minified && t(`pages.${entry.name}`)} placement="right">
        <Row
          ref={row}
          type="button"
          aria-expanded={isExpanded}
          aria-current={hidesCurrentPage || undefined}
          onClick={toggle}
        >
          <EntryLabel entry={entry} minified={minified} />
          {!minified && (
            <chakra.svg
              as={ChevronRight}
              rotate={isOpen ? '90deg' : undefined}
              transition="rotate 150ms"
            />
          )}
        </Row>
      </Tooltip>
      {isExpanded && (
        <Stack as="ul" gap="0.5" my="0.5" ms="4.5" ps="2" borderStartWidth="1px">
          {members.map((member) => (
            <li key={member.name}>
              <EntryLink entry={member} />
            </li>
          ))}
        </Stack>
      )}
    </>
  );
}

interface NavigationProps {
  minified?: boolean;
  /** Expands a minified sidebar, so that a group can show its entries. */
  onExpand?(): void;
}

export function Navigation({ minified, onExpand }: NavigationProps): ReactElement {
  const { t } = useTranslation();
  const { homePath } = useAccess();
  const { pathname } = useLocation();
  // One group is open: the current page's, until another is chosen on that page.
  const [choice, setChoice] = useState<{ on: string; group?: Entry }>();
  if (choice && choice.on !== pathname) setChoice(undefined);
  const openGroup = choice
    ? choice.group
    : entries.find((entry) => isUnder(pathname, pathOf(entry)));

  function toggle(group: Entry): void {
    setChoice({ on: pathname, group: minified || group !== openGroup ? group : undefined });
    if (minified) onExpand?.();
  }

  return (
    <Box as="nav" aria-label={t('shell.navigation')} px="2">
      <Box
        asChild
        display="flex"
        alignItems="center"
        height="topBar"
        px="1"
        mb="2"
        rounded="l2"
        outlineOffset="-4px"
      >
        <Link to={homePath} aria-label={t('shell.home')}>
          <Logo markOnly={minified} />
        </Link>
      </Box>
      <Stack as="ul" gap="0.5">
        {useShown(entries).map((entry) => (
          <li key={entry.name}>
            {entry.entries ? (
              <Group
                entry={entry}
                minified={minified}
                isOpen={entry === openGroup}
                onToggle={() => toggle(entry)}
              />
            ) : (
              <EntryLink entry={entry} minified={minified} />
            )}
          </li>
        ))}
      </Stack>
    </Box>
  );
}
