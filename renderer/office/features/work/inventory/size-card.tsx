import { Anchor, Card, Group, Progress, Stack, Text, Title } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isLowStock, stockLevel, utilizationColour, utilizationPercent } from '#shared/rules/work/stock-levels.ts';
import type { InventoryItem } from '#shared/schemas/work/inventory.ts';
import { withQuery } from '#common/api-request.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { BOXES_PATH } from '#office/lib/box-path.ts';
import { TotalEditor } from './total-editor.tsx';

const levelTones = { critical: 'danger', low: 'caution', medium: 'warning', good: 'success' } as const;

export function SizeCard({ item }: { item: InventoryItem }) {
  const { t } = useTranslation();
  const [isEditing, setIsEditing] = useState(false);
  const { size, totalCount, deployed, available } = item;
  const level = stockLevel(item);
  const percent = utilizationPercent(item);
  const figures = { available: Math.max(0, available), deployed, total: totalCount };

  return (
    <Card component="section" aria-label={size} padding="sm">
      <Stack gap={8}>
        <Group justify="space-between" gap="xs" wrap="nowrap">
          <Title order={2} lineClamp={1}>
            {size}
          </Title>
          {totalCount === 0 ? (
            <ToneBadge tone="neutral">{t('inventory.notCounted')}</ToneBadge>
          ) : (
            <ToneBadge tone={levelTones[level]}>{t(`inventory.levels.${level}`)}</ToneBadge>
          )}
        </Group>
        {isEditing ? (
          <TotalEditor item={item} onDone={() => setIsEditing(false)} />
        ) : (
          <Group justify="space-between" align="flex-end" gap={0} wrap="nowrap">
            {(['available', 'deployed', 'total'] as const).map((name) => (
              <div key={name}>
                <Text size="xs" c="dimmed">
                  {t(`inventory.${name}`)}
                </Text>
                <Text size="lg" fw={650}>
                  {figures[name]}
                </Text>
              </div>
            ))}
            <IconButton
              label={t('inventory.editTotal', { size })}
              icon={IconPencil}
              onClick={() => setIsEditing(true)}
            />
          </Group>
        )}
        <Group gap="xs" wrap="nowrap">
          <Progress
            flex={1}
            value={Math.min(percent, 100)}
            color={`${utilizationColour(percent)}.6`}
            aria-label={t('inventory.utilizationOf', { size })}
          />
          <Text size="xs" c="dimmed">
            {percent}%
          </Text>
        </Group>
        <HeldBoxes item={item} />
        <StockWarning item={item} />
      </Stack>
    </Card>
  );
}

/** Those that are neither deployed nor available. */
function HeldBoxes({ item: { size, inRepair, loaded } }: { item: InventoryItem }) {
  const { t } = useTranslation();
  if (!inRepair && !loaded) return null;
  return (
    <Group gap="2px 12px">
      {inRepair > 0 && (
        <Anchor component={Link} to={withQuery(BOXES_PATH, { size, status: 'repair' })} size="xs" fw={500}>
          {t('boxPage.inRepair', { count: inRepair })}
        </Anchor>
      )}
      {loaded > 0 && (
        <Text size="xs" fw={500}>
          {t('boxPage.loaded', { count: loaded })}
        </Text>
      )}
    </Group>
  );
}

function StockWarning({ item }: { item: InventoryItem }) {
  const { t } = useTranslation();
  const { totalCount, available } = item;
  if (totalCount === 0) {
    return (
      <Text size="xs" c="dimmed">
        {t('inventory.notCountedHint')}
      </Text>
    );
  }
  if (!isLowStock(item)) return null;
  return (
    <Text size="xs" fw={500} c="orange">
      {available < 0 ? t('inventory.overTotal', { extra: -available }) : t('inventory.lowStock', { available })}
    </Text>
  );
}
