import { Combobox, Loader, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconCheck, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedInvoice } from '#shared/schemas/money/invoices.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { errorMessage } from '#office/lib/error-message.ts';

const TYPING_PAUSE_MS = 120;
const MAX_SHOWN = 8;

export type Payer = { customerId: number; name: string; address?: string | null; invoice?: ListedInvoice };

/** An invoice with just that number comes before the customers. */
async function findPayers(search: string): Promise<Payer[]> {
  const query = { search, limit: MAX_SHOWN };
  const [invoices, customers] = await Promise.all([
    /\d/.test(search) ? api.get('/api/invoices', { query: { ...query, brief: true } }) : [],
    api.get('/api/customers', { query }),
  ]);
  // An unknown invoice number is nearly always a part of somebody's phone number, and their account would get the check.
  const isInvoiceLike = /^#?\d{1,6}$/.test(search);
  return [
    ...invoices
      .filter(({ number }) => number === search.replace(/^#/, ''))
      .map((invoice) => ({ customerId: invoice.customerId, name: invoice.customerName, invoice })),
    ...customers
      .filter(({ name }) => !isInvoiceLike || name.includes(search))
      .map(({ id, name, billingAddress }) => ({ customerId: id, name, address: billingAddress })),
  ];
}

type PayerFinderProps = {
  typed: string;
  isChosen: boolean;
  error: ReactNode;
  onType: (typed: string) => void;
  /** Called at the keystroke, so that typing can go on in the next field while the server is asked. */
  onChoose: (payer: Promise<Payer | undefined>) => void;
};

export function PayerFinder({ typed, isChosen, error, onType, onChoose }: PayerFinderProps) {
  const { t } = useTranslation();
  const combobox = useCombobox();
  const wanted = typed.trim();
  const [search] = useDebouncedValue(wanted, TYPING_PAUSE_MS);
  const isSearching = !isChosen && wanted !== '';
  const query = useQuery({
    queryKey: ['books', 'payers', search],
    queryFn: () => findPayers(search),
    enabled: isSearching && search !== '' && combobox.dropdownOpened,
    placeholderData: keepPreviousData,
  });
  const payers = (isSearching && query.data) || [];
  const isCurrent = search === wanted && query.isSuccess && !query.isPlaceholderData;

  const highlightFirst = useEffectEvent(() => combobox.selectFirstOption());
  const firstName = payers[0]?.name;
  useEffect(() => {
    if (firstName && combobox.dropdownOpened) highlightFirst();
  }, [firstName, search, combobox.dropdownOpened]);

  function choose(payer: Promise<Payer | undefined>) {
    combobox.closeDropdown();
    onChoose(payer);
  }

  /** A fast typist presses the key while the list still shows an earlier search, whose first row is someone else. */
  function takeKey(event: KeyboardEvent) {
    const isEnter = event.key === 'Enter' && !event.ctrlKey;
    if (!isEnter && !(event.key === 'Tab' && !event.shiftKey && isSearching)) return;
    if (isChosen) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isSearching) return;
    const highlighted = payers[Math.max(0, combobox.getSelectedOptionIndex())];
    choose(isCurrent ? Promise.resolve(highlighted) : findPayers(wanted).then(([first]) => first));
  }

  function describe({ invoice, address }: Payer) {
    if (!invoice) return address;
    return t(`payments.find.${invoice.settledAs ?? invoice.status}`, {
      number: invoice.number,
      amount: formatAmount(invoice.balance),
    });
  }

  return (
    <div onKeyDownCapture={takeKey}>
      <Combobox store={combobox} onOptionSubmit={(position) => choose(Promise.resolve(payers[Number(position)]))}>
        <Combobox.Target withExpandedAttribute>
          <TextInput
            role="combobox"
            name="payer"
            label={t('payments.find.label')}
            required
            autoFocus={!isChosen}
            data-autofocus={!isChosen || undefined}
            autoComplete="off"
            maxLength={300}
            leftSection={isChosen ? <IconCheck size={16} color="var(--hd-green)" /> : <IconSearch size={16} />}
            rightSection={query.isFetching && <Loader size={14} />}
            value={typed}
            error={error}
            onChange={({ currentTarget }) => {
              onType(currentTarget.value);
              combobox.openDropdown();
            }}
            onBlur={() => combobox.closeDropdown()}
          />
        </Combobox.Target>
        <Combobox.Dropdown hidden={!isSearching || (payers.length === 0 && !isCurrent && !query.error)}>
          <Combobox.Options aria-label={t('payments.find.label')}>
            {payers.map((payer, position) => (
              <Combobox.Option key={position} value={String(position)}>
                {payer.name}
                <Text size="xs" c="inherit" lineClamp={1}>
                  {describe(payer)}
                </Text>
              </Combobox.Option>
            ))}
          </Combobox.Options>
          {payers.length === 0 && (
            <Combobox.Empty>{query.error ? errorMessage(query.error) : t('payments.find.none')}</Combobox.Empty>
          )}
        </Combobox.Dropdown>
      </Combobox>
    </div>
  );
}
