import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { JobStatus, JobType } from '#shared/values/job-kinds.ts';
import classes from './badges.module.css';

/** The values of `data-tone` in tokens.css. */
export type Tone =
  | JobStatus
  | JobType
  | 'brand'
  | 'info'
  | 'success'
  | 'warning'
  | 'caution'
  | 'danger'
  | 'neutral'
  | 'outline'
  | 'alarm';

export function ToneBadge({ tone, dot, children }: { tone: Tone; dot?: boolean; children: ReactNode }) {
  return (
    <span className={classes.badge} data-tone={tone} data-dot={dot || undefined}>
      {children}
    </span>
  );
}

export function StatusBadge({ status, outcome }: { status: JobStatus; outcome?: 'dry-run' | null }) {
  const { t } = useTranslation();
  return (
    <ToneBadge dot tone={outcome ? 'danger' : status}>
      {outcome ? t('common.dryRun') : t(`common.jobStatuses.${status}`)}
    </ToneBadge>
  );
}

export function TypeBadge({ type }: { type: JobType }) {
  const { t } = useTranslation();
  return <ToneBadge tone={type}>{t(`common.jobTypes.${type}`)}</ToneBadge>;
}
