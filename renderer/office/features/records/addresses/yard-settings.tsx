import { Button, Text } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Point } from '#shared/values/coordinates.ts';
import { typedPoint } from '#shared/values/typed-point.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { LeafletMap } from '#office/components/display/leaflet-map.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSession } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { PlaceDialog } from './place-dialog.tsx';

export function YardSettings({ yard }: { yard: Point | null }) {
  const { t } = useTranslation();
  const { tileUrl } = useSession().company;
  const [isPlacing, setPlacing] = useState(false);
  const remove = useAction({
    run: () => api.patch('/api/settings', { body: { yard: null }, seen: { yard } }),
    refresh: ['settings'],
    failure: t('settings.saveFailed'),
  });

  async function askToRemove() {
    if (await confirmDelete(t('addresses.planning.removeYard'), t('addresses.planning.confirmRemove'))) remove.mutate();
  }

  const label = t('addresses.pin.yard');
  return (
    <Section
      title={label}
      description={t('addresses.pin.yardHint')}
      actions={
        <>
          {yard && (
            <Button variant="default" onClick={askToRemove}>
              {t('addresses.planning.removeYard')}
            </Button>
          )}
          <Button
            variant={yard ? 'default' : 'filled'}
            leftSection={<IconMapPin size={16} />}
            onClick={() => setPlacing(true)}
          >
            {yard ? t('addresses.planning.moveYard') : t('addresses.pin.yardTitle')}
          </Button>
        </>
      }
    >
      <Text>{yard ? t('addresses.planning.yardAt', { point: typedPoint(yard) }) : t('addresses.planning.noYard')}</Text>
      {yard && (
        <LeafletMap
          pins={[{ kind: 'truck', id: typedPoint(yard), point: yard, tone: 'neutral', title: label, label }]}
          tileUrl={tileUrl}
          height="10rem"
        />
      )}
      {isPlacing && <PlaceDialog target="yard" onClose={() => setPlacing(false)} />}
    </Section>
  );
}
