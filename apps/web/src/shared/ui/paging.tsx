import { Button, Flex, HStack, Text, useMediaQuery } from '@chakra-ui/react';
import { defaultPerPage } from '@mailwarden/contracts';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { IconAction } from './icon-action.tsx';
import { Select } from './select.tsx';

interface PagingProps {
  page?: number;
  total?: number;
  perPage?: number;
  perPageOptions?: readonly number[];
  onPageChange(page: number): void;
  onPerPageChange(perPage: number): void;
}

/** Up to `size` page numbers, around the current one where the ends allow. */
function pagesAround(page: number, last: number, size: number): number[] {
  const length = Math.min(size, last);
  const first = Math.max(1, Math.min(page - Math.floor(size / 2), last - length + 1));
  return Array.from({ length }, (_, index) => first + index);
}

export function Paging({
  page = 1,
  total = 0,
  perPage = defaultPerPage,
  perPageOptions = [10, 20, 50, 100],
  onPageChange,
  onPerPageChange,
}: PagingProps): ReactElement {
  const { t } = useTranslation();
  const [isWide] = useMediaQuery(['(min-width: 1536px)'], { ssr: false });
  const last = Math.max(1, Math.ceil(total / perPage));
  const range = {
    first: Math.min((page - 1) * perPage + 1, total),
    last: Math.min(page * perPage, total),
    total,
  };
  const stepTo = (target: number) => ({
    disabled: target < 1 || target > last || target === page,
    onClick: () => onPageChange(target),
  });

  return (
    <Flex align="center" columnGap="4" rowGap="1" wrap="wrap" fontSize="xs" color="fg.muted">
      <HStack>
        <Text aria-hidden whiteSpace="nowrap">
          {t('ui.paging.perPage')}
        </Text>
        <Select
          label={t('ui.paging.perPage')}
          size="xs"
          width="4.5rem"
          maxWidth="6.4rem"
          options={perPageOptions.map(String).map((value) => ({ value, title: value }))}
          value={String(perPage)}
          onChange={(value) => onPerPageChange(Number(value))}
        />
      </HStack>
      <Text ms="auto" hideBelow="md">
        {t('ui.paging.range', range)}
      </Text>
      <HStack as="nav" aria-label={t('ui.paging.label')} gap="0.5" ms={{ base: 'auto', md: '0' }}>
        <IconAction label={t('ui.paging.first')} hideBelow="sm" {...stepTo(1)}>
          <ChevronsLeft />
        </IconAction>
        <IconAction label={t('ui.paging.previous')} {...stepTo(page - 1)}>
          <ChevronLeft />
        </IconAction>
        {pagesAround(page, last, isWide ? 5 : 3).map((number) => (
          <Button
            key={number}
            size="xs"
            px="1.5"
            variant={number === page ? 'subtle' : 'ghost'}
            colorPalette={number === page ? 'accent' : 'gray'}
            aria-label={t('ui.paging.page', { page: number })}
            aria-current={number === page ? 'page' : undefined}
            onClick={() => onPageChange(number)}
          >
            {number}
          </Button>
        ))}
        <IconAction label={t('ui.paging.next')} {...stepTo(page + 1)}>
          <ChevronRight />
        </IconAction>
        <IconAction label={t('ui.paging.last')} hideBelow="sm" {...stepTo(last)}>
          <ChevronsRight />
        </IconAction>
      </HStack>
    </Flex>
  );
}
