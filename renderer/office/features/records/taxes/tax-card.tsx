import { Button, Group, Text } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { ratesOn } from '#shared/rules/records/tax-rates.ts';
import type { TaxRateRecord } from '#shared/schemas/records/taxes.ts';
import { addDays } from '#shared/values/dates.ts';
import { formatPercent } from '#shared/values/percent.ts';
import { formatZipList } from '#shared/values/zip-list.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import type { Tax } from './queries.ts';
import type { RateTask } from './rate-dialog.tsx';

type TaxCardProps = { tax: Tax; onTask: (task: RateTask) => void; onEnd: () => void };

export function TaxCard({ tax: { name, rates }, onTask, onEnd }: TaxCardProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const [present] = ratesOn(rates, useToday());
  const lastCharged = rates.findLast(({ percent }) => percent > 0) ?? rates[0];
  const remove = useAction({
    run: (seen: TaxRateRecord) => api.delete('/api/taxes/:id', { params: { id: seen.id }, seen }),
    refresh: ['prices', 'jobs'],
    success: { title: t('taxes.removed') },
    failure: t('taxes.removeFailed'),
  });

  async function askToRemove(rate: TaxRateRecord) {
    const message = t(rate === rates[0] ? 'taxes.confirmRemoveFirst' : 'taxes.confirmRemove', { name });
    if (await confirmDelete(t('taxes.remove'), message)) remove.mutate(rate);
  }

  function daysOf({ from, until }: TaxRateRecord) {
    const days = { from: from && format.day(from), to: until && format.day(addDays(until, -1)) };
    if (from) return t(until ? 'taxes.days.between' : 'taxes.days.from', days);
    return t(until ? 'taxes.days.through' : 'taxes.days.all', days);
  }

  const kindsOf = ({ kinds }: TaxRateRecord) =>
    kinds?.map((kind) => t(`taxes.kindNames.${kind}`)).join(', ') ?? t('taxes.allKinds');

  return (
    <Section
      title={name}
      actions={
        <>
          {lastCharged && (
            <Button variant="default" size="xs" onClick={() => onTask({ kind: 'next', rate: lastCharged })}>
              {t('taxes.tasks.next')}
            </Button>
          )}
          {rates.at(-1)?.percent !== 0 && (
            <Button variant="default" size="xs" onClick={onEnd}>
              {t('taxes.end.title')}
            </Button>
          )}
        </>
      }
    >
      <DataTable
        label={t('taxes.ratesOf', { name })}
        rows={rates.toReversed()}
        rowKey={(rate) => rate.id}
        columns={[
          {
            header: t('taxes.percent'),
            card: 'title',
            width: 190,
            cell: (rate) => (
              <Group gap="xs" wrap="nowrap">
                <Text fw={600}>{rate.percent > 0 ? formatPercent(rate.percent) : t('taxes.notCharged')}</Text>
                {rate === present && <ToneBadge tone="success">{t('taxes.today')}</ToneBadge>}
              </Group>
            ),
          },
          { header: t('taxes.days.title'), width: 200, cell: daysOf },
          { header: t('taxes.kinds'), width: '25%', cell: (rate) => (rate.percent > 0 ? kindsOf(rate) : null) },
          {
            header: t('fees.zips.label'),
            cell: ({ percent, zips }) =>
              percent > 0 ? (
                <Text inherit lineClamp={2}>
                  {formatZipList(zips) || t('taxes.everywhere')}
                </Text>
              ) : null,
          },
          {
            header: t('common.actions'),
            card: 'aside',
            align: 'right',
            width: 90,
            cell: (rate) => (
              <Group gap={4} justify="flex-end" wrap="nowrap">
                <IconButton
                  label={t('taxes.tasks.correct')}
                  icon={IconPencil}
                  onClick={() => onTask({ kind: 'correct', rate })}
                />
                <IconButton label={t('taxes.remove')} icon={IconTrash} color="red" onClick={() => askToRemove(rate)} />
              </Group>
            ),
          },
        ]}
      />
    </Section>
  );
}
