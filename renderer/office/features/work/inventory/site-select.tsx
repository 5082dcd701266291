import { NativeSelect, Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/schemas/records/customers.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';

const MAX_LISTED = 20;
const TYPING_PAUSE_MS = 150;

const sitesQuery = (customerId: number, search: string) => ({
  queryKey: ['customers', customerId, 'site-choices', search],
  queryFn: () =>
    api.readPage(apiUrl('/api/customers/:id/sites', { params: { id: customerId }, query: { search } }), {
      limit: MAX_LISTED,
    }),
});

const toOption = ({ id, siteName, address }: Site) => ({
  value: String(id),
  label: siteName && siteName !== address ? `${siteName}: ${address}` : address,
});

type SiteSelectProps = {
  customerId: number | null;
  /** A blank `siteId` stands for an address that was typed. */
  value: { siteId: string; address: string };
  error?: ReactNode;
  onChange: (site: Site | undefined) => void;
};

/** One of a customer's sites: a plain list for a few, and a search on the server for many. */
export function SiteSelect({ customerId, ...props }: SiteSelectProps) {
  const { t } = useTranslation();
  const first = useQuery({ ...sitesQuery(customerId ?? 0, ''), enabled: customerId !== null }).data;
  if (customerId !== null && first?.hasMore) return <SiteSearch key={customerId} customerId={customerId} {...props} />;

  const sites = first?.rows ?? [];
  return (
    <NativeSelect
      label={t('jobs.form.site')}
      disabled={sites.length === 0}
      value={props.value.siteId}
      error={props.error}
      onChange={({ currentTarget }) => props.onChange(sites.find(({ id }) => String(id) === currentTarget.value))}
      data={[{ value: '', label: t('jobs.form.newSite') }, ...sites.map(toOption)]}
    />
  );
}

function SiteSearch({ customerId, value, error, onChange }: SiteSelectProps & { customerId: number }) {
  const { t } = useTranslation();
  // Null while nobody is searching, when the field shows the chosen site.
  const [typed, setTyped] = useState<string | null>(null);
  const [search] = useDebouncedValue(typed ?? '', TYPING_PAUSE_MS);
  const found = useQuery({ ...sitesQuery(customerId, search), placeholderData: keepPreviousData });
  const sites = found.data?.rows ?? [];
  // A fast typist must not take the first row of an earlier search.
  const isBehind = search !== (typed ?? '') || found.isPlaceholderData;
  const more = { value: 'more', label: t('jobs.form.moreSites'), disabled: true };

  return (
    <Select
      label={t('jobs.form.site')}
      placeholder={t('jobs.form.findSite')}
      nothingFoundMessage={!isBehind && t('jobs.form.noSite')}
      searchable
      error={error}
      data={isBehind ? [] : [...sites.map(toOption), ...(found.data?.hasMore ? [more] : [])]}
      // The server has done the matching.
      filter={({ options }) => options}
      value={null}
      searchValue={typed ?? (value.siteId && value.address)}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onDropdownClose={() => setTyped(null)}
      onChange={(chosen) => onChange(sites.find(({ id }) => String(id) === chosen))}
    />
  );
}
