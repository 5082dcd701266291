import { Select, type ComboboxItem } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';

const TYPING_PAUSE_MS = 200;

const toOption = ({ id, name, phone }: Customer) => ({
  value: String(id),
  label: phone ? `${name} · ${formatPhone(phone)}` : name,
});

export function CustomerSelect({ error, onChange }: { error: ReactNode; onChange: (customerId: string) => void }) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<ComboboxItem | null>(null);
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed === chosen?.label ? '' : typed, TYPING_PAUSE_MS);
  const matches = useQuery({
    queryKey: ['customers', 'matches', search],
    queryFn: () => api.get('/api/customers', { query: { search, limit: 8 } }),
    placeholderData: keepPreviousData,
  });

  const found = matches.data?.map(toOption) ?? [];
  return (
    <Select
      label={t('inventory.customer')}
      placeholder={t('inventory.entries.findCustomer')}
      nothingFoundMessage={t('inventory.entries.noCustomer')}
      required
      searchable
      data-autofocus
      openOnFocus={false}
      allowDeselect={false}
      error={error}
      data={chosen ? [chosen, ...found.filter((option) => option.value !== chosen.value)] : found}
      // The server has done the matching.
      filter={({ options }) => options}
      value={chosen?.value ?? null}
      onSearchChange={setTyped}
      onChange={(id, option) => {
        setChosen(option);
        onChange(id ?? '');
      }}
    />
  );
}
