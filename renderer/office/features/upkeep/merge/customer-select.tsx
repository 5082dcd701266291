import { Select } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { api } from '#common/api.ts';
import { contactLine, CustomerLines } from './customer-lines.tsx';

const OFFERED_CUSTOMERS = 8;

type CustomerSelectProps = {
  label: string;
  value?: Customer;
  except?: Customer;
  onChange: (customer: Customer | undefined) => void;
};

export function CustomerSelect({ label, value, except, onChange }: CustomerSelectProps) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const { data: found = [] } = useQuery({
    queryKey: ['customers', 'to-merge', search],
    queryFn: ({ signal }) => api.get('/api/customers', { query: { search, limit: OFFERED_CUSTOMERS }, signal }),
    placeholderData: keepPreviousData,
  });
  const offered = new Map([...found, ...(value ? [value] : [])].map((customer) => [String(customer.id), customer]));
  offered.delete(String(except?.id));

  return (
    <Select
      searchable
      label={label}
      description={value && contactLine(value)}
      inputWrapperOrder={['label', 'input', 'description']}
      placeholder={t('merge.search')}
      data={[...offered].map(([id, { name }]) => ({ value: id, label: name }))}
      // The server has searched already, in phones and addresses too.
      filter={({ options }) => options}
      renderOption={({ option }) => {
        const customer = offered.get(option.value);
        return customer && <CustomerLines customer={customer} />;
      }}
      value={value ? String(value.id) : null}
      onChange={(id) => onChange(offered.get(id ?? ''))}
      onSearchChange={setSearch}
    />
  );
}
