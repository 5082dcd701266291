import { Checkbox, Table } from '@mantine/core';
import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsPhone } from '../../lib/use-is-phone.ts';
import { DataCard, type Column } from './data-card.tsx';
import classes from './data-table.module.css';

type DataTableProps<Row> = {
  /** The table's accessible name. */
  label: string;
  rows: Row[];
  /** A column given as `false` is left out, for those that depend on a permission. */
  columns: (Column<Row> | false)[];
  rowKey: (row: Row) => number | string;
  /** A shortcut for the mouse: the row also needs a button or link that does the same. */
  onRowClick?: (row: Row) => void;
  selection?: { selected: Row[]; onChange: (selected: Row[]) => void; rowLabel: (row: Row) => string };
};

/** A table on a desktop and cards on a phone, from one list of columns. */
export function DataTable<Row>({ label, rows, rowKey, onRowClick, selection, ...props }: DataTableProps<Row>) {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const columns = props.columns.filter((column) => column !== false);
  const selectedKeys = new Set(selection?.selected.map(rowKey));
  const isSelected = (row: Row) => selectedKeys.has(rowKey(row));
  const allSelected = rows.length > 0 && rows.every(isSelected);

  const selectAll = selection && (
    <Checkbox
      size="xs"
      aria-label={t('shell.selectAll')}
      label={isPhone ? t('shell.selectAll') : undefined}
      checked={allSelected}
      indeterminate={!allSelected && rows.some(isSelected)}
      onChange={() => selection.onChange(allSelected ? [] : rows)}
    />
  );

  const selectOne = (row: Row): ReactNode =>
    selection && (
      <Checkbox
        size="xs"
        aria-label={selection.rowLabel(row)}
        checked={isSelected(row)}
        onChange={() => selection.onChange(rows.filter((other) => isSelected(other) !== (other === row)))}
      />
    );

  if (isPhone) {
    return (
      <>
        {selectAll}
        <ul aria-label={label} className={classes.cards}>
          {rows.map((row) => (
            <DataCard key={rowKey(row)} row={row} columns={columns} checkbox={selectOne(row)} />
          ))}
        </ul>
      </>
    );
  }

  return (
    <div className={classes.frame}>
      <Table aria-label={label} className={classes.table} highlightOnHover>
        <Table.Thead>
          <Table.Tr>
            {selection && <Table.Td w={1}>{selectAll}</Table.Td>}
            {columns.map((column) => (
              <Table.Th key={column.header} w={column.width} ta={column.align}>
                {column.header}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr
              key={rowKey(row)}
              data-selected={isSelected(row) || undefined}
              data-clickable={onRowClick ? true : undefined}
              onClick={(event) => isPlainClick(event) && onRowClick?.(row)}
            >
              {selection && <Table.Td>{selectOne(row)}</Table.Td>}
              {columns.map((column) => (
                <Table.Td
                  key={column.header}
                  ta={column.align}
                  data-align={column.align}
                  data-nowrap={column.nowrap || undefined}
                >
                  {column.cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

/** Not on a control, not in a menu or dialog that the row opened, and not the end of a text selection. */
function isPlainClick({ target, currentTarget }: MouseEvent) {
  if (!(target instanceof Element) || !currentTarget.contains(target)) return false;
  return !target.closest('a, button, input, select, label') && !window.getSelection()?.toString();
}
