import { Combobox, Loader, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconCheck, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { isBareZip } from '#shared/rules/records/zip-code.ts';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { NewCustomerDialog } from '#office/features/records/customers/index.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { toast } from '#office/lib/toast.tsx';
import type { JobForm } from './job-values.ts';

const TYPING_PAUSE_MS = 120;
const MAX_SHOWN = 8;
const NEW_CUSTOMER = 'new';

const customersMatching = (search: string) => api.get('/api/customers', { query: { search, limit: MAX_SHOWN } });

type CustomerPickerProps = { form: JobForm; hasFocus: boolean; onChoose: (customer: Customer) => void };

export function CustomerPicker({ form, hasFocus, onChoose }: CustomerPickerProps) {
  const { t } = useTranslation();
  const combobox = useCombobox();
  const [isAdding, setIsAdding] = useState(false);
  const { customerId, customerName: typed, type, serviceAddress } = form.values;
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const isSearching = customerId === null;
  const query = useQuery({
    queryKey: ['customers', 'matching', search],
    queryFn: () => customersMatching(search),
    enabled: isSearching && combobox.dropdownOpened,
    placeholderData: keepPreviousData,
  });
  const matches = isSearching ? (query.data ?? []) : [];
  const isBehind = isSearching && (search !== typed || query.isPlaceholderData || query.isPending);

  const highlightFirst = useEffectEvent(() => combobox.selectFirstOption());
  useEffect(() => {
    if (query.data && combobox.dropdownOpened) highlightFirst();
  }, [query.data, combobox.dropdownOpened]);

  function choose(customer: Customer | undefined) {
    combobox.closeDropdown();
    if (customer) onChoose(customer);
    else setIsAdding(true);
  }

  /** A fast typist presses Enter while the list still shows an earlier search, whose first row is someone else. */
  function takeEarlyEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.ctrlKey || !isBehind || !typed) return;
    event.preventDefault();
    event.stopPropagation();
    customersMatching(typed).then(
      ([first]) => choose(first),
      (error: unknown) => toast.failure(t('common.error'), error),
    );
  }

  return (
    <div onKeyDownCapture={isAdding ? undefined : takeEarlyEnter}>
      <Combobox store={combobox} onOptionSubmit={(value) => choose(matches.find(({ id }) => String(id) === value))}>
        <Combobox.Target withExpandedAttribute>
          <TextInput
            role="combobox"
            label={t('jobs.fields.customerName')}
            placeholder={t('jobs.form.findCustomer')}
            required={type !== 'inspection'}
            autoFocus={hasFocus}
            data-autofocus={hasFocus || undefined}
            autoComplete="off"
            maxLength={300}
            leftSection={isSearching ? <IconSearch size={16} /> : <IconCheck size={16} color="var(--hd-green)" />}
            rightSection={query.isFetching && <Loader size={14} />}
            value={typed}
            error={form.errors.customerId}
            onChange={({ currentTarget }) => {
              form.setValues({ customerId: null, customerName: currentTarget.value });
              form.clearFieldError('customerId');
              combobox.openDropdown();
            }}
            onClick={() => isSearching && combobox.openDropdown()}
            onBlur={() => combobox.closeDropdown()}
          />
        </Combobox.Target>
        <Combobox.Dropdown>
          <Combobox.Options aria-label={t('jobs.fields.customerName')}>
            {matches.map(({ id, name, phone, billingAddress }) => (
              <Combobox.Option key={id} value={String(id)}>
                {name}
                <Text size="xs" c="inherit" lineClamp={1}>
                  {[phone && formatPhone(phone), billingAddress].filter(Boolean).join(' · ')}
                </Text>
              </Combobox.Option>
            ))}
            {query.error && <Combobox.Empty>{errorMessage(query.error)}</Combobox.Empty>}
            <Combobox.Option value={NEW_CUSTOMER} fw={600}>
              + {t('jobs.form.addCustomer')}
            </Combobox.Option>
          </Combobox.Options>
        </Combobox.Dropdown>
      </Combobox>
      {isAdding && (
        <NewCustomerDialog
          typed={isSearching ? typed : ''}
          address={isBareZip(serviceAddress) ? '' : serviceAddress}
          onCreated={onChoose}
          onExisting={onChoose}
          onClose={() => setIsAdding(false)}
        />
      )}
    </div>
  );
}
