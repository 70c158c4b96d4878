import { Table, VisuallyHidden } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** Hides the column on a phone. */
  isDetail?: boolean;
  /** Holds the row's buttons. Its title is for screen readers. */
  isAction?: boolean;
}

interface RecordTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}

// Chakra's reset gives every element its own wrapping, so none inherits the cell's.
const firstCell = { ps: '0', minW: '40', '&, & *': { overflowWrap: 'anywhere' } };

function styleOf<Row>({ isDetail, isAction }: Column<Row>): Table.CellProps {
  return {
    hideBelow: isDetail ? 'md' : undefined,
    px: { base: '1.5', md: '3' },
    py: '1',
    ...(isAction && { width: '1', px: '1', whiteSpace: 'nowrap' }),
  };
}

/** A short table without paging, inside a panel. */
export function RecordTable<Row extends { id: string }>({
  label,
  columns,
  rows,
}: RecordTableProps<Row>): ReactElement {
  return (
    <Table.Root size="sm" aria-label={label}>
      <Table.Header>
        <Table.Row>
          {columns.map((column) => (
            <Table.ColumnHeader key={column.title} {...styleOf(column)} _first={{ ps: '0' }}>
              {column.isAction ? <VisuallyHidden>{column.title}</VisuallyHidden> : column.title}
            </Table.ColumnHeader>
          ))}
        </Table.Row>
      </Table.Header>
      <Table.Body>
        {rows.map((row) => (
          <Table.Row key={row.id} _last={{ '& td': { borderBottomWidth: '0' } }}>
            {columns.map((column) => (
              <Table.Cell key={column.title} {...styleOf(column)} _first={firstCell}>
                {column.cell(row)}
              </Table.Cell>
            ))}
          </Table.Row>
        ))}
      </Table.Body>
    </Table.Root>
  );
}
