import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Pager } from '#office/components/lists/pager.tsx';
import type { PagedList } from '#office/lib/use-paged-list.ts';
import classes from './rows.module.css';

const PAGE_SIZE = 10;

/** For `usePagedList`: the page has several lists, and none of them owns the address. */
export const shortPages = { inUrl: false, firstPageSize: String(PAGE_SIZE) };

type RowsProps<Row> = {
  list: PagedList<Row>;
  rowKey: (row: Row) => number;
  /** What stands at the end of a row, or under it where there is no room. */
  aside: (row: Row) => ReactNode;
  children: (row: Row) => ReactNode;
};

/** A list inside a card, with a pager only once it needs one. */
export function Rows<Row>({ list, rowKey, aside, children }: RowsProps<Row>) {
  return (
    <Stack gap="sm">
      <ul className={classes.rows}>
        {list.rows.map((row) => (
          <li key={rowKey(row)}>
            <div className={classes.main}>{children(row)}</div>
            <div className={classes.aside}>{aside(row)}</div>
          </li>
        ))}
      </ul>
      {(list.total ?? 0) > PAGE_SIZE && <Pager list={list} />}
    </Stack>
  );
}
