import { Fragment, type ReactNode } from 'react';
import classes from './data-table.module.css';

export type Column<Row> = {
  header: string;
  cell: (row: Row) => ReactNode;
  align?: 'right' | 'center';
  width?: number | string;
  nowrap?: boolean;
  /** Its place on a phone's card. Without one it is a labelled line. */
  card?: 'title' | 'aside' | 'footer' | 'hidden';
};

type DataCardProps<Row> = { row: Row; columns: Column<Row>[]; checkbox: ReactNode };

/** One row of a DataTable, as a phone shows it. */
export function DataCard<Row>({ row, columns, checkbox }: DataCardProps<Row>) {
  const placedAt = (place: Column<Row>['card']) => columns.filter((column) => column.card === place);
  const cellsAt = (place: Column<Row>['card']) =>
    placedAt(place).map((column) => <div key={column.header}>{column.cell(row)}</div>);

  return (
    <li className={classes.card}>
      <div className={classes.cardHead}>
        {checkbox}
        <div className={classes.cardTitle}>{cellsAt('title')}</div>
        {cellsAt('aside')}
      </div>
      <dl className={classes.cardLines}>
        {placedAt(undefined).map((column) => {
          const value = column.cell(row);
          if (value === null || value === undefined || value === '') return null;
          return (
            <Fragment key={column.header}>
              <dt>{column.header}</dt>
              <dd>{value}</dd>
            </Fragment>
          );
        })}
      </dl>
      <div className={classes.cardFooter}>{cellsAt('footer')}</div>
    </li>
  );
}
