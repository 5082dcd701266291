import { Alert, Group, Radio, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { moveInput, type Container } from '#shared/schemas/work/containers.ts';
import { dayAt } from '#shared/values/dates.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { noPlace, PlaceFields } from '#office/features/work/inventory/index.ts';
import { useSession } from '#office/lib/session.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';

/** Where each kind of move puts the box. For `place` that is only the first choice. */
const destinations = { place: 'yard', repair: 'repair', repaired: 'yard', retire: 'retired', restore: 'yard' } as const;
export type MoveKind = keyof typeof destinations;

export function MoveDialog({ box, kind, onClose }: { box: Container; kind: MoveKind; onClose: () => void }) {
  const { t } = useTranslation();
  const today = useToday();
  const { timeZone } = useSession().company;
  const status: string = kind === 'place' && box.status === 'yard' ? 'on-site' : destinations[kind];

  /** A day alone means its start, but a box that was hauled in on Monday and sent to repair on Monday is in repair. */
  function timeOn(day: string) {
    const { movedAt } = box;
    return movedAt && day !== today && day === dayAt(movedAt, timeZone)
      ? new Date(Date.parse(movedAt) + 1).toISOString()
      : day;
  }

  const form = useApiForm({
    schema: moveInput,
    initialValues: { status, ...noPlace, at: today, note: '', cost: '' },
    validate: (values) =>
      values.status === 'on-site'
        ? {
            customerId: !values.customerId && t('validation.required'),
            address: !values.address.trim() && t('validation.required'),
          }
        : {},
    async send({ customerId, siteId, address, ...move }, request) {
      const site = move.status === 'on-site' ? Number(siteId) || (await addSite(Number(customerId), address)) : null;
      const body = { ...move, siteId: site, at: timeOn(move.at) };
      const moved = await api.post('/api/containers/:id/moves', { params: { id: box.id }, body, ...request });
      return { ...moved, hasMovedSince: moved.status !== move.status || moved.siteId !== site };
    },
    refresh: ['customers'],
    success: (moved) => ({
      title: `${t('boxPage.named', { number: moved.number })}: ${moved.address ?? t(`boxPage.statuses.${moved.status}`)}`,
      message: moved.hasMovedSince ? t('boxPage.moves.movedSince') : undefined,
    }),
    failure: t('boxPage.notSaved'),
    onSuccess: onClose,
  });

  return (
    <FormDialog form={form} title={t(`boxPage.moves.${kind}.title`)} submitLabel={t('common.save')} onClose={onClose}>
      <Text c="dimmed">{t(`boxPage.moves.${kind}.hint`)}</Text>
      {kind === 'repair' && box.address && (
        <Alert color="orange">{t('boxPage.moves.repair.stillOut', { address: box.address })}</Alert>
      )}
      {kind === 'place' && (
        <Radio.Group label={t('boxPage.whereItIs')} {...form.getInputProps('status')}>
          <Group mt={4}>
            <Radio value="yard" label={t('boxPage.statuses.yard')} />
            <Radio value="on-site" label={t('boxPage.statuses.on-site')} />
          </Group>
        </Radio.Group>
      )}
      {form.values.status === 'on-site' && <PlaceFields form={form} />}
      <Textarea
        label={t(kind === 'repair' || kind === 'repaired' ? `boxPage.moves.${kind}.note` : 'inventory.entries.note')}
        autosize
        minRows={2}
        data-autofocus
        {...form.getInputProps('note')}
      />
      <SimpleGrid cols={2} spacing="sm">
        <TextInput type="date" label={t('boxPage.since')} max={today} {...form.getInputProps('at')} />
        {kind === 'repaired' && <MoneyInput label={t('boxPage.repairs.cost')} {...form.getInputProps('cost')} />}
      </SimpleGrid>
    </FormDialog>
  );
}

/** An address that the customer already has gives that site. */
async function addSite(id: number, address: string) {
  return (await api.post('/api/customers/:id/sites', { params: { id }, body: { address } })).id;
}
