import { Anchor, Button, Group, Stack, Text, Title } from '@mantine/core';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { LeakGroup } from '#shared/schemas/views/money-left.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { useCan } from '#office/lib/session.ts';
import { CureButtons } from './cure-buttons.tsx';
import type { Cure } from './cure-dialog.tsx';
import { LeakAmount, LeakSubject } from './leak-cells.tsx';
import { noteText, totalsText } from './leak-words.ts';

const FIRST_ROWS = 5;

export function LeakSection({ group, onCure }: { group: LeakGroup; onCure: (cure: Cure) => void }) {
  const { t } = useTranslation();
  const setsPrices = useCan()('admin.manage');
  const titleId = useId();
  const [showsAll, setShowsAll] = useState(false);
  const { kind, count } = group;
  const rows = showsAll ? group.rows : group.rows.slice(0, FIRST_ROWS);
  const title = t(`moneyLeft.kinds.${kind}.title`);

  return (
    <Stack component="section" aria-labelledby={titleId} gap={6} mt="xs">
      <Group justify="space-between" align="baseline" gap="0 16px">
        <Title order={2} id={titleId}>
          {title} ({count})
        </Title>
        <Text fw={600}>{totalsText(t, group)}</Text>
      </Group>
      <Text c="dimmed">
        {t(`moneyLeft.kinds.${kind}.hint`)}{' '}
        {kind === 'idle-box' && setsPrices && (
          <Anchor component={Link} to="/settings/prices" inherit underline="always">
            {t('moneyLeft.setDailyRate')}
          </Anchor>
        )}
      </Text>
      <DataTable
        label={title}
        rows={rows}
        rowKey={(row) => row.key}
        columns={[
          { header: t('moneyLeft.what'), cell: (row) => <LeakSubject row={row} />, width: '28%', card: 'title' },
          { header: t('moneyLeft.why'), cell: (row) => row.notes.map((note) => noteText(t, note)).join(' ') },
          {
            header: t('moneyLeft.amount'),
            cell: (row) => <LeakAmount row={row} />,
            align: 'right',
            width: 120,
            card: 'aside',
          },
          {
            header: t('moneyLeft.cure'),
            cell: (row) => <CureButtons kind={kind} row={row} onCure={onCure} />,
            align: 'right',
            width: 170,
            card: 'footer',
          },
        ]}
      />
      {rows.length < count && (
        <Group gap="xs">
          <Text c="dimmed">{t('moneyLeft.largest', { shown: rows.length, all: count })}</Text>
          {!showsAll && (
            <Button size="xs" variant="subtle" onClick={() => setShowsAll(true)}>
              {t('moneyLeft.showMore')}
            </Button>
          )}
        </Group>
      )}
    </Stack>
  );
}
