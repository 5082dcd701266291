import { Anchor } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { confirmDelete } from '#office/components/confirm.tsx';
import { Fact, Facts } from '#office/components/facts.tsx';
import { IconButton } from '#office/components/icon-button.tsx';
import { Section } from '#office/components/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { formatAmount } from '#shared/rules/money.ts';
import { formatPhone } from '#shared/rules/phone.ts';
import type { DumpSite } from '#shared/schemas/locations.ts';
import { LocationDialog } from './location-dialog.tsx';

export function LocationCard({ site }: { site: DumpSite }) {
  const { t } = useTranslation();
  const [isEditing, setIsEditing] = useState(false);
  const remove = useAction({
    run: () => api.delete(`/api/dump-sites/${site.id}`),
    refresh: ['locations'],
    success: { title: t('locations.deleted') },
    failure: t('locations.deleteFailed'),
  });

  async function askToDelete() {
    const message = t('locations.confirmDelete', { name: site.name });
    if (await confirmDelete(t('locations.delete'), message)) remove.mutate();
  }

  return (
    <Section
      title={site.name}
      description={
        <Anchor href={mapsUrl(site.address)} target="_blank" rel="noreferrer" inherit>
          {site.address}
        </Anchor>
      }
      actions={
        <>
          <IconButton label={t('common.edit')} icon={IconPencil} onClick={() => setIsEditing(true)} />
          <IconButton label={t('common.delete')} icon={IconTrash} color="red" onClick={askToDelete} />
        </>
      }
    >
      <Facts>
        <Fact label={t('locations.costPerTon')}>{site.costPerTon && formatAmount(site.costPerTon)}</Fact>
        <Fact label={t('locations.minimumFee')}>{site.minimumFee && formatAmount(site.minimumFee)}</Fact>
        <Fact label={t('locations.operatingHours')} wide>
          {site.operatingHours}
        </Fact>
        <Fact label={t('locations.contactName')}>{site.contactName}</Fact>
        <Fact label={t('locations.contactPhone')}>{site.contactPhone && formatPhone(site.contactPhone)}</Fact>
        <Fact label={t('locations.contactEmail')} wide>
          {site.contactEmail}
        </Fact>
        <Fact label={t('locations.notes')} wide>
          {site.notes}
        </Fact>
      </Facts>
      {isEditing && <LocationDialog site={site} onClose={() => setIsEditing(false)} />}
    </Section>
  );
}
