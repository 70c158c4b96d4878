import { Box, HStack } from '@chakra-ui/react';
import type { EmailSearchKey } from '@mailwarden/validation';
import { ListFilter } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { emailsWithPath, longestSearchable } from '../../../shared/navigation/paths.ts';
import { CopyButton } from '../../../shared/ui/copy-button.tsx';
import { IconAction } from '../../../shared/ui/icon-action.tsx';

interface ValueProps {
  value: string;
  /** The search key that finds other mail with this value. */
  searchKey?: EmailSearchKey;
  monospace?: boolean;
  /** Shown in place of the value. */
  children?: ReactNode;
}

/** One fact from a message, which can be copied and searched for. */
export function Value({ value, searchKey, monospace, children }: ValueProps): ReactElement {
  const { t } = useTranslation();
  return (
    <HStack align="flex-start" gap="0" width="full">
      <Box
        flex="1"
        minW="0"
        me="2"
        overflowWrap="anywhere"
        {...(monospace && { fontFamily: 'mono', fontSize: 'xs', lineHeight: '20px' })}
      >
        {children ?? <bdi>{reveal(value)}</bdi>}
      </Box>
      <HStack gap="0" my="-0.5">
        {searchKey && value.length <= longestSearchable && (
          <IconAction asChild size="2xs" label={t('emailDetails.filterBy')}>
            <Link to={emailsWithPath(searchKey, value)}>
              <ListFilter />
            </Link>
          </IconAction>
        )}
        <CopyButton value={value} />
      </HStack>
    </HStack>
  );
}
