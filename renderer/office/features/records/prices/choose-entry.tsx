import { Button, Menu, NativeSelect, Select, Stack } from '@mantine/core';
import { IconChevronDown, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/schemas/records/customers.ts';
import { api } from '#common/api.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { useMaterials, useMaterialsQuery } from '#office/features/records/materials/index.ts';
import { standardEntry, type Entry } from './entries.ts';
import { entryName } from './price-texts.ts';

type ChooseEntryProps = {
  label: string;
  /** Null for a standard price. */
  customerId: number | null;
  sizes: readonly string[];
  onChoose: (entry: Entry) => void;
};

const OFFERED_SITES = 20;

/** The button that asks what a new price is for. With no material or site to choose, it is a menu of sizes. */
export function ChooseEntry({ label, customerId, sizes, onChoose }: ChooseEntryProps) {
  const { t } = useTranslation();
  const [isAsking, setIsAsking] = useState(false);
  const materials = useMaterialsQuery();
  const { data: sites = [], isFetched } = useQuery({
    queryKey: ['customers', customerId, 'sites-to-price'],
    queryFn: () => (customerId ? api.get('/api/customers/:id/sites', { params: { id: customerId } }) : []),
  });

  // Otherwise an open menu would turn into the button, and close.
  if (!materials.isFetched || !isFetched) return null;
  if (materials.data?.length || sites.length > 1) {
    return (
      <>
        <Button size="xs" variant="default" leftSection={<IconPlus size={14} />} onClick={() => setIsAsking(true)}>
          {label}
        </Button>
        {isAsking && (
          <EntryDialog {...{ label, customerId, sizes, sites, onChoose }} onClose={() => setIsAsking(false)} />
        )}
      </>
    );
  }

  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" variant="default" rightSection={<IconChevronDown size={14} />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {sizes.map((size) => (
          <Menu.Item key={size} onClick={() => onChoose({ ...standardEntry(size), customerId })}>
            {entryName(t, size)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

type EntryDialogProps = ChooseEntryProps & { sites: Site[]; onClose: () => void };

function EntryDialog({ label, customerId, sizes, sites, onChoose, onClose }: EntryDialogProps) {
  const { t } = useTranslation();
  const materials = useMaterials().map(({ name }) => name);
  // A standard price for any material has its own line already.
  const mayBeAny = customerId !== null;
  const [entry, setEntry] = useState({ ...standardEntry(sizes[0] ?? '', mayBeAny ? null : materials[0]), customerId });

  function chooseSite(id: string | null) {
    const site = sites.find((other) => String(other.id) === id);
    setEntry({ ...entry, siteId: site?.id ?? null, siteAddress: site?.address ?? null });
  }

  function goOn() {
    onClose();
    onChoose(entry);
  }

  return (
    <Dialog title={label} size="md" onClose={onClose}>
      <Stack gap="sm">
        <NativeSelect
          data-autofocus
          label={t('prices.entry')}
          data={sizes.map((size) => ({ value: size, label: entryName(t, size) }))}
          value={entry.size}
          onChange={(event) => setEntry({ ...entry, size: event.currentTarget.value })}
        />
        {materials.length > 0 && (
          <NativeSelect
            label={t('materials.one')}
            data={[...(mayBeAny ? [{ value: '', label: t('prices.anyMaterial') }] : []), ...materials]}
            value={entry.material ?? ''}
            onChange={(event) => setEntry({ ...entry, material: event.currentTarget.value || null })}
          />
        )}
        {sites.length > 0 && (
          <Select
            searchable
            clearable
            limit={OFFERED_SITES}
            label={t('prices.site')}
            placeholder={t('prices.allSites')}
            clearButtonProps={{ 'aria-label': t('prices.allSites') }}
            data={sites.map(({ id, address }) => ({ value: String(id), label: address }))}
            value={entry.siteId === null ? null : String(entry.siteId)}
            onChange={chooseSite}
          />
        )}
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button onClick={goOn}>{t('prices.next')}</Button>
      </DialogFooter>
    </Dialog>
  );
}
