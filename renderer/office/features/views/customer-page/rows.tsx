import { Anchor, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pager } from '#office/components/lists/pager.tsx';
import type { PagedList } from '#office/lib/use-paged-list.ts';
import classes from './rows.module.css';

export const PAGE_SIZE = 10;
const FIRST_ROWS = 5;

/** For `usePagedList`: the page has several lists, and none of them owns the address. */
export const shortPages = { inUrl: false, firstPageSize: String(PAGE_SIZE) };

type RowsProps<Row> = {
  list: PagedList<Row>;
  rowKey: (row: Row) => number;
  /** What stands at the end of a row, or under it where there is no room. */
  aside: (row: Row) => ReactNode;
  children: (row: Row) => ReactNode;
};

/** A list inside a card. It starts with a few rows, so that one weekly series does not push the rest off the screen. */
export function Rows<Row>({ list, rowKey, aside, children }: RowsProps<Row>) {
  const { t } = useTranslation();
  const [isUnfolded, setIsUnfolded] = useState(false);
  const isFolded = !isUnfolded && list.paging.page === 1 && list.rows.length > FIRST_ROWS;

  return (
    <Stack gap="sm">
      <ul className={classes.rows}>
        {(isFolded ? list.rows.slice(0, FIRST_ROWS) : list.rows).map((row) => (
          <li key={rowKey(row)}>
            <div className={classes.main}>{children(row)}</div>
            <div className={classes.aside}>{aside(row)}</div>
          </li>
        ))}
      </ul>
      {isFolded ? (
        <Anchor component="button" size="sm" w="fit-content" onClick={() => setIsUnfolded(true)}>
          {t('customers.page.more')}
        </Anchor>
      ) : (
        (list.total ?? 0) > PAGE_SIZE && <Pager list={list} />
      )}
    </Stack>
  );
}
