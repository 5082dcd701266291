import { Anchor, Button, Group } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { PlaceButton } from '#office/features/records/addresses/index.ts';
import { useAction } from '#office/lib/use-action.ts';
import { rateWords } from './rate-words.ts';
import { RouteFacts } from './route-facts.tsx';

type DumpSiteCardProps = { site: DumpSite; onEdit: () => void; onEditRates?: () => void };

export function DumpSiteCard({ site, onEdit, onEditRates }: DumpSiteCardProps) {
  const { t } = useTranslation();
  const remove = useAction({
    run: (seen: DumpSite) => api.delete('/api/dump-sites/:id', { params: { id: seen.id }, seen }),
    refresh: ['locations'],
    success: { title: t('dumpSites.deleted') },
    failure: t('dumpSites.deleteFailed'),
  });

  async function askToDelete() {
    const message = t('dumpSites.confirmDelete', { name: site.name });
    if (await confirmDelete(t('dumpSites.delete'), message)) remove.mutate(site);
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
        <Group gap={0} wrap="nowrap" me={-4}>
          <PlaceButton target={{ dumpSiteId: site.id }} isPlaced={site.latitude !== null} />
          <IconButton label={t('common.edit')} icon={IconPencil} onClick={onEdit} />
          <IconButton label={t('common.delete')} icon={IconTrash} color="red" onClick={askToDelete} />
        </Group>
      }
    >
      <Facts>
        <Fact label={t('dumpSites.costPerTon')}>{site.costPerTon && formatAmount(site.costPerTon)}</Fact>
        <Fact label={t('dumpSites.minimumFee')}>{site.minimumFee && formatAmount(site.minimumFee)}</Fact>
        {site.materialRates?.map((rate) => (
          <Fact key={rate.material} label={rate.material}>
            {rateWords(rate, t)}
          </Fact>
        ))}
        <Fact label={t('dumpSites.operatingHours')} wide>
          {site.operatingHours}
        </Fact>
        <RouteFacts site={site} />
        <Fact label={t('dumpSites.contactName')}>{site.contactName}</Fact>
        <Fact label={t('dumpSites.contactPhone')}>{site.contactPhone && formatPhone(site.contactPhone)}</Fact>
        <Fact label={t('dumpSites.contactEmail')} wide>
          {site.contactEmail}
        </Fact>
        <Fact label={t('dumpSites.notes')} wide>
          {site.notes}
        </Fact>
      </Facts>
      {onEditRates && (
        <Button size="xs" variant="default" me="auto" onClick={onEditRates}>
          {t('dumpSites.rates')}
        </Button>
      )}
    </Section>
  );
}
