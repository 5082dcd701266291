import { Alert, Anchor, Button, Stack, Text, TextInput } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { roadMiles } from '#shared/rules/dispatch/planning/road-miles.ts';
import type { PinRecord, PinTarget } from '#shared/schemas/records/addresses.ts';
import type { Point } from '#shared/values/coordinates.ts';
import { readTypedPoint, typedPoint } from '#shared/values/typed-point.ts';
import { api } from '#common/api.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { ClashNotice } from '#office/components/forms/clash-notice.tsx';
import { useSession } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { AddressLookUp } from './address-look-up.tsx';
import { PinMap } from './pin-map.tsx';

/** Further than this from the company's work, a pin is more likely a slip, such as a lost minus sign. */
const SURPRISING_MILES = 200;

type PinFormProps = { target: PinTarget; pin: PinRecord; address: string; onClose: () => void };

export default function PinForm({ target, pin, address, onClose }: PinFormProps) {
  const { t } = useTranslation();
  const { tileUrl } = useSession().company;
  const form = useApiForm({
    ...editing(pin, (saved) => ({ address: saved.address, typed: saved.point ? typedPoint(saved.point) : '' })),
    validate: ({ typed }) => ({
      typed: !readTypedPoint(typed) && t(typed.trim() ? 'addresses.pin.unreadable' : 'addresses.pin.missing'),
    }),
    toBody: ({ typed }) => ({ ...target, latitude: 0, longitude: 0, ...readTypedPoint(typed) }),
    send: (body, { seen }) => api.put('/api/places/pin', { body, seen }),
    refresh: ['customers', 'locations', 'settings'],
    success: { title: t('addresses.pin.saved') },
    failure: t('addresses.pin.saveFailed'),
    onSuccess: onClose,
  });
  const point = readTypedPoint(form.values.typed);
  const miles = point && pin.area ? Math.round(roadMiles(point, pin.area)) : 0;

  // The map follows a point that was typed or looked up, and holds still under a click or a drag.
  const [viewKey, setViewKey] = useState(0);
  const move = (to: Point) => form.setFieldValue('typed', typedPoint(to));
  function jump(typed: string) {
    form.setFieldValue('typed', typed);
    if (readTypedPoint(typed)) setViewKey((key) => key + 1);
  }

  return (
    <form {...form.formProps}>
      <Stack gap="sm">
        {form.clash && <ClashNotice {...form.clash} />}
        <div>
          <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
            {target.isYard ? t('addresses.pin.yardHint') : address}
          </Text>
          <Text c="dimmed">{t(tileUrl ? 'addresses.pin.hint' : 'addresses.pin.hintWithoutStreets')}</Text>
        </div>
        {pin.canLookUp && (
          <AddressLookUp key={address} address={address} onFound={(found) => jump(typedPoint(found))} />
        )}
        {!pin.canLookUp && !pin.point && <Text c="dimmed">{t('addresses.geocoder.isOff')}</Text>}
        <PinMap tileUrl={tileUrl} pin={pin} point={point} viewKey={viewKey} onMove={move} />
        <TextInput
          label={t('addresses.pin.coordinates')}
          description={
            <>
              {t('addresses.pin.coordinatesHint')}{' '}
              {address && (
                <Anchor href={mapsUrl(address)} target="_blank" rel="noreferrer" inherit underline="always">
                  {t('addresses.pin.openMaps')}
                </Anchor>
              )}
            </>
          }
          placeholder="30.2672, -97.7431"
          autoComplete="off"
          {...form.getInputProps('typed')}
          onChange={(event) => jump(event.currentTarget.value)}
        />
        {miles > SURPRISING_MILES && (
          <Alert color="yellow" icon={<IconAlertTriangle />}>
            {t('addresses.pin.farAway', { miles: miles.toLocaleString('en-US') })}
          </Alert>
        )}
      </Stack>
      <DialogFooter>
        <Button variant="default" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button type="submit" loading={form.isPending}>
          {t('addresses.pin.save')}
        </Button>
      </DialogFooter>
    </form>
  );
}
