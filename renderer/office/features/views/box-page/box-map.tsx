import { Text, Title } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { ContainerMap } from '#shared/schemas/views/box-page.ts';
import { api } from '#common/api.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { LeafletMap, type Pin } from '#office/components/display/leaflet-map.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { boxPath } from '#office/lib/box-path.ts';
import { BoxTable } from './box-table.tsx';

/** With more, their numbers would cover each other, so each is a dot. */
const MAX_TAGS = 60;

export default function BoxMap() {
  const map = useQuery({ queryKey: ['inventory', 'box-map'], queryFn: () => api.get('/api/inventory/container-map') });
  return <QueryState query={map}>{(loaded) => <BoxesOnSite {...loaded} />}</QueryState>;
}

function BoxesOnSite({ containers, tileUrl }: ContainerMap) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [openedSpot, setOpenedSpot] = useState<string | null>(null);
  if (containers.length === 0) return <EmptyState icon={IconMapPin} title={t('boxPage.map.none')} />;

  const unplaced = containers.filter(({ point }) => !point);
  // Boxes on one spot share a pin, or the top one would hide the rest.
  const spots = new Map<string, typeof containers>();
  for (const box of containers) {
    const spot = JSON.stringify(box.point);
    spots.set(spot, [...(spots.get(spot) ?? []), box]);
  }
  const pins = [...spots].flatMap(([spot, [first, ...others]]): Pin[] => {
    if (!first?.point) return [];
    const numbers = [first, ...others].map(({ number }) => number).join(', ');
    const tag = others.length > 0 ? `${first.number} +${others.length}` : first.number;
    return [
      {
        kind: 'box',
        id: spot,
        point: first.point,
        tone: 'brand',
        title: `${numbers} · ${first.customer} · ${first.address}`,
        label: spots.size <= MAX_TAGS ? tag : undefined,
        onOpen: () => (others.length > 0 ? setOpenedSpot(spot) : void navigate(boxPath(first.id))),
      },
    ];
  });
  const opened = openedSpot === null ? undefined : spots.get(openedSpot);

  return (
    <>
      {pins.length > 0 && <LeafletMap pins={pins} tileUrl={tileUrl} />}
      {unplaced.length > 0 && (
        <>
          <div>
            <Title order={2}>{t('boxPage.map.unplaced')}</Title>
            <Text c="dimmed">{t('boxPage.map.unplacedHint')}</Text>
          </div>
          <BoxTable label={t('boxPage.map.unplaced')} boxes={unplaced} />
        </>
      )}
      {opened && (
        <Dialog title={t('boxPage.map.here')} size="xl" onClose={() => setOpenedSpot(null)}>
          <BoxTable label={t('boxPage.map.here')} boxes={opened} />
        </Dialog>
      )}
    </>
  );
}
