import { Group, Text, UnstyledButton } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { StatementDetails } from '#shared/schemas/money/landfill-statements.ts';
import { piles, type Pile } from '#shared/values/landfill-kinds.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { formatNumber } from '#office/lib/format.ts';
import classes from './pile-tiles.module.css';

type PileTilesProps = { statement: StatementDetails; pile: Pile; onChange: (pile: Pile) => void };

export function PileTiles({ statement: { counts, waiting }, pile: chosen, onChange }: PileTilesProps) {
  const { t } = useTranslation();
  return (
    <div role="group" aria-label={t('landfillStatements.pilesLabel')} className={classes.tiles}>
      {piles.map((pile) => (
        <UnstyledButton
          key={pile}
          className={classes.tile}
          aria-pressed={pile === chosen}
          onClick={() => onChange(pile)}
        >
          <Text component="span" display="block" size="xs" fw={500} c="dimmed">
            {t(`landfillStatements.piles.${pile}`)}
          </Text>
          <Group component="span" justify="space-between" gap={4}>
            <Text span size="xl" fw={600}>
              {formatNumber(counts[pile])}
            </Text>
            {waiting[pile] > 0 && (
              <ToneBadge tone="warning">{t('landfillStatements.toDecide', { number: waiting[pile] })}</ToneBadge>
            )}
            {waiting[pile] === 0 && counts[pile] > 0 && (
              <ToneBadge tone="success">{t('landfillStatements.done')}</ToneBadge>
            )}
          </Group>
        </UnstyledButton>
      ))}
    </div>
  );
}
