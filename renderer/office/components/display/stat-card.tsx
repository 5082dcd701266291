import { Skeleton } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../../lib/format.ts';
import type { Tone } from './badges.tsx';
import classes from './stat-card.module.css';

type StatCardProps = {
  label: string;
  /** Undefined while it loads. */
  value: ReactNode;
  hint?: ReactNode;
  icon: Icon;
  tone?: Tone;
  to?: string;
};

export function StatCard({ label, value, hint, icon: CardIcon, tone = 'brand', to }: StatCardProps) {
  const labelId = useId();
  const shownValue = typeof value === 'number' ? formatNumber(value) : value;
  return (
    <div role="group" aria-labelledby={labelId} className={classes.card} data-tone={tone}>
      <div className={classes.text}>
        <div id={labelId} className={classes.label}>
          {to ? <Link to={to}>{label}</Link> : label}
        </div>
        <div className={classes.value}>{shownValue ?? <Skeleton h={22} w={56} my={4} />}</div>
        {hint && <div className={classes.hint}>{hint}</div>}
      </div>
      <span className={classes.icon}>
        <CardIcon size={18} />
      </span>
    </div>
  );
}

export function StatGrid({ children }: { children: ReactNode }) {
  return <div className={classes.grid}>{children}</div>;
}
