import type { ReactNode } from 'react';
import classes from './filter-bar.module.css';

/** A wrapping row for a SearchInput and filters. Give each filter an `aria-label`. */
export function FilterBar({ children }: { children: ReactNode }) {
  return <div className={classes.bar}>{children}</div>;
}
