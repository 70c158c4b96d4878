import { Box, Grid, Stack, Text } from '@chakra-ui/react';
import { type LineFate, type LineFilter, lineFilters } from '@mailwarden/contracts';
import type { TFunction } from 'i18next';
import { CircleCheck, CircleMinus, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Format, useFormat } from '../i18n/format.ts';
import { reveal } from '../mail/hostile-text.ts';
import { describeProblem } from '../protection/wording.ts';
import { Paging } from '../ui/paging.tsx';
import { Segments } from './segments.tsx';

export interface LineView {
  show: LineFilter;
  page: number;
  perPage: number;
}

interface LineFatesProps {
  lines: LineFate[];
  counts: Record<LineFilter, number>;
  /** Typed entries have no line numbers. */
  isFile: boolean;
  view: LineView;
  onChange(view: LineView): void;
}

const looks = {
  added: { Icon: CircleCheck, color: 'fg.success' },
  warned: { Icon: TriangleAlert, color: 'fg.warning' },
  rejected: { Icon: CircleX, color: 'fg.error' },
  skipped: { Icon: CircleMinus, color: 'fg.muted' },
};

function describeFate(t: TFunction, format: Format, line: LineFate): string {
  if (line.fate === 'skipped') return t('allowBlockList.review.heading');
  if (line.fate === 'rejected') return describeProblem(t, line.code, line.other);
  const { kind, value, note, expiresAt, isSimulation } = line;
  const parts = [
    t(`allowBlockList.kinds.${kind}`),
    value !== line.input && value,
    isSimulation && t('allowBlockList.simulation.label'),
    expiresAt && t('allowBlockList.review.until', { time: format.dateTime(expiresAt) }),
    note && t('allowBlockList.review.note', { note: reveal(note) }),
  ];
  return parts.filter(Boolean).join(' · ');
}

function Line({ line, isFile }: { line: LineFate; isFile: boolean }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const warning = line.fate === 'added' ? line.warning : undefined;
  const look = warning ? 'warned' : line.fate;
  const { Icon, color } = looks[look];
  return (
    <Grid
      as="li"
      templateColumns={{ base: 'auto minmax(0, 1fr)', md: 'auto minmax(0, 2fr) minmax(0, 3fr)' }}
      columnGap="3"
      py="1.5"
      borderTopWidth="1px"
      fontSize="13px"
      overflowWrap="anywhere"
    >
      <Box
        role="img"
        aria-label={t(`allowBlockList.review.filters.${look}`)}
        color={color}
        pt="0.5"
      >
        <Icon size={16} />
      </Box>
      <Text>
        {isFile && (
          <Text as="span" display="inline-block" minW="6" me="1" color="fg.subtle">
            {line.line}
          </Text>
        )}{' '}
        <bdi>{reveal(line.input)}</bdi>
      </Text>
      <Box mdDown={{ gridColumn: '2' }} color={line.fate === 'rejected' ? color : 'fg.muted'}>
        {describeFate(t, format, line)}
        {warning && <Text color={color}>{t(`allowBlockList.warnings.${warning}`)}</Text>}
      </Box>
    </Grid>
  );
}

/** What saving would do with each line. */
export function LineFates({ lines, counts, isFile, view, onChange }: LineFatesProps): ReactElement {
  const { t } = useTranslation();
  const segments = lineFilters
    .filter((value) => counts[value] > 0)
    .map((value) => ({
      value,
      title: t(`allowBlockList.review.filters.${value}`),
      count: counts[value],
      color: value === 'warned' || value === 'rejected' ? looks[value].color : undefined,
    }));
  const numbered = lines.map((line, position) => ({ line, position }));
  return (
    <Stack gap="2">
      {counts.all > 1 && (
        <Segments
          label={t('allowBlockList.review.show')}
          segments={segments}
          value={view.show}
          onChange={(show) => onChange({ ...view, show, page: 1 })}
        />
      )}
      <Box as="ul" aria-label={t('allowBlockList.review.lines')} borderBottomWidth="1px">
        {numbered.map(({ line, position }) => (
          <Line key={position} line={line} isFile={isFile} />
        ))}
      </Box>
      {counts[view.show] > 10 && (
        <Paging
          page={view.page}
          perPage={view.perPage}
          total={counts[view.show]}
          onPageChange={(page) => onChange({ ...view, page })}
          onPerPageChange={(perPage) => onChange({ ...view, perPage, page: 1 })}
        />
      )}
    </Stack>
  );
}
