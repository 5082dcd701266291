import { NativeSelect, TextInput } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isDay } from '#shared/values/dates.ts';
import { jobStatuses } from '#shared/values/job-kinds.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { refreshTopics } from '#office/lib/query-client.ts';
import { driverOptions } from '../job-words.ts';
import { useDrivers } from '../queries.ts';

type FilterProps = { value: string; onChange: (value: string) => void };

export function DayFilter({ value, onChange }: FilterProps) {
  const { t } = useTranslation();
  // While a year is being typed, the input passes through days such as 0002-03-15.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      type="date"
      aria-label={t('board.day')}
      max="2099-12-31"
      value={typed ?? value}
      onBlur={() => setTyped(null)}
      onChange={({ currentTarget: { value: day } }) => {
        setTyped(day);
        if (day === '' || isDay(day)) onChange(day);
      }}
    />
  );
}

export function DriverFilter({ value, onChange }: FilterProps) {
  const { t } = useTranslation();
  const drivers = useDrivers();
  return (
    <NativeSelect
      aria-label={t('jobs.fields.driverName')}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      data={[
        { value: '', label: t('jobs.filters.allDrivers') },
        { value: 'none', label: t('common.unassigned') },
        ...driverOptions(drivers),
      ]}
    />
  );
}

export function StatusFilter({ value, onChange }: FilterProps) {
  const { t } = useTranslation();
  return (
    <NativeSelect
      aria-label={t('jobs.fields.status')}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      data={[
        { value: '', label: t('jobs.filters.allStatuses') },
        ...jobStatuses.map((status) => ({ value: status, label: t(`common.jobStatuses.${status}`) })),
      ]}
    />
  );
}

export function SortFilter({ value, onChange, sorts }: FilterProps & { sorts: { value: string; label: string }[] }) {
  const { t } = useTranslation();
  return (
    <NativeSelect
      aria-label={t('jobs.filters.sort')}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      data={sorts}
    />
  );
}

export function RefreshButton() {
  const { t } = useTranslation();
  const refresh = () => void refreshTopics(['jobs']);
  return <IconButton label={t('common.refresh')} icon={IconRefresh} variant="default" size={36} onClick={refresh} />;
}
