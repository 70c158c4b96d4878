import { chakra, Stack, Text } from '@chakra-ui/react';
import type { EmailRow, RemediationScope } from '@mailwarden/contracts';
import { foldText } from '@mailwarden/validation';
import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Address } from '../../mail/address.tsx';
import { reveal } from '../../mail/hostile-text.ts';
import { VerdictBadge } from '../../mail/verdict-badge.tsx';
import { TextInput } from '../../ui/text-input.tsx';

/** Row styles set once on the list, so that its two hundred rows need none of their own. */
const rowRules = {
  '& label': {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) auto',
    alignItems: 'center',
    columnGap: '3',
    px: '3',
    py: '1',
    cursor: 'pointer',
    _hover: { bg: 'bg.subtle' },
  },
  '& li + li': { borderTopWidth: '1px' },
  '& input': { boxSize: '3.5', accentColor: 'accent.solid' },
  '& [data-detail]': {
    display: 'flex',
    gap: '2',
    gridColumn: '2 / -1',
    color: 'fg.muted',
    fontSize: 'xs',
  },
  '& [data-detail] > *': { truncate: true, maxW: { base: '50%', md: '60%' } },
};

interface ScopeListProps {
  scope: RemediationScope;
  unticked: string[];
  onChange(unticked: string[]): void;
}

/** What the list shows without scrolling. */
const rowsInView = 4;

/** Filters rows by recipient, since a user who excludes a copy looks for a person. */
function findRows(items: EmailRow[], text: string): EmailRow[] {
  const wanted = foldText(text.trim());
  return items
    .filter(({ to, from, subject }) => foldText(`${to} ${from} ${subject}`).includes(wanted))
    .sort((a, b) => a.to.localeCompare(b.to));
}

export function ScopeList({ scope, unticked, onChange }: ScopeListProps): ReactElement {
  const { t } = useTranslation();
  const { items, actionable } = scope;
  const [text, setText] = useState('');
  const toggle = ({ id }: EmailRow): void =>
    onChange(unticked.includes(id) ? unticked.filter((other) => other !== id) : [...unticked, id]);
  return (
    <Stack gap="1.5">
      {items.length > rowsInView && (
        <TextInput
          hideLabel
          size="sm"
          ps="9"
          icon={<Search size={16} />}
          label={t('remediations.scope.find')}
          placeholder={t('remediations.scope.find')}
          hint={text && t('remediations.scope.findHint')}
          value={text}
          onChange={setText}
        />
      )}
      <chakra.ul
        aria-label={t('remediations.scope.list')}
        maxH="13.25rem"
        overflowY="auto"
        borderWidth="1px"
        rounded="l2"
        fontSize="13px"
        css={rowRules}
        _empty={{ display: 'none' }}
      >
        {findRows(items, text).map((email) => (
          <li key={email.id}>
            <label>
              <input
                type="checkbox"
                checked={!unticked.includes(email.id)}
                onChange={() => toggle(email)}
              />
              <Address value={email.to} />
              <VerdictBadge verdict={email.verdict} />
              <span data-detail>
                <bdi>{reveal(email.subject) || t('emails.noSubject')}</bdi>
                <Address value={email.from} />
              </span>
            </label>
          </li>
        ))}
      </chakra.ul>
      {items.length < actionable && (
        <Text color="fg.muted" fontSize="xs">
          {t('remediations.scope.latest', { shown: items.length })}
        </Text>
      )}
    </Stack>
  );
}
