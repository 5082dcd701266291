import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import classes from './planning.module.css';
import type { Choices } from './use-choices.ts';

const shiftHours = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];

export const hasBookedTimes = ({ stops, date }: Board) =>
  stops.some(
    (stop) => stop.status === 'scheduled' && stop.scheduledDate.startsWith(date) && !stop.anyTime && !stop.timeWindow,
  );

type PlanChoicesProps = { choices: Choices; driverIds: number[]; onChange: (changes: Partial<Choices>) => void };

export function PlanChoices({ choices, driverIds, onChange }: PlanChoicesProps) {
  const { t } = useTranslation();
  const { board } = useBoardDesk();
  const [showsDrivers, setShowsDrivers] = useState(driverIds.length === 0);
  const working = board.drivers.filter(({ isOff }) => !isOff).map(({ id }) => id);
  const hasAll = driverIds.length === working.length;
  const choose = (chosen: string[]) => onChange({ leftOut: working.filter((id) => !chosen.includes(String(id))) });

  return (
    <>
      <Group gap="xs" className={classes.choices}>
        <Button
          variant="default"
          rightSection={showsDrivers ? <IconChevronUp size={16} /> : <IconChevronDown size={16} />}
          aria-expanded={showsDrivers}
          onClick={() => setShowsDrivers(!showsDrivers)}
        >
          {t('planning.choices.drivers', { chosen: driverIds.length, count: board.drivers.length })}
        </Button>
        <NativeSelect
          aria-label={t('planning.choices.shift')}
          value={choices.shiftMinutes ?? ''}
          onChange={({ currentTarget }) => onChange({ shiftMinutes: Number(currentTarget.value) || null })}
          data={[
            { value: '', label: t('planning.choices.usualShift') },
            ...shiftHours.map((hours) => ({
              value: String(hours * 60),
              label: t('planning.choices.shiftOf', { hours }),
            })),
          ]}
        />
        <Checkbox
          label={t('planning.choices.shareEvenly')}
          checked={choices.shareEvenly}
          onChange={({ currentTarget }) => onChange({ shareEvenly: currentTarget.checked })}
        />
        {hasBookedTimes(board) && (
          <Checkbox
            label={t('planning.choices.keepBookedTimes')}
            checked={choices.keepBookedTimes}
            onChange={({ currentTarget }) => onChange({ keepBookedTimes: currentTarget.checked })}
          />
        )}
      </Group>
      {showsDrivers && (
        <Stack gap="xs" className={classes.panel}>
          <Checkbox
            fw={600}
            label={t('planning.choices.everyone')}
            checked={driverIds.length > 0 && hasAll}
            indeterminate={driverIds.length > 0 && !hasAll}
            onChange={() => onChange({ leftOut: hasAll ? working : [] })}
          />
          <Checkbox.Group aria-label={t('planning.choices.who')} value={driverIds.map(String)} onChange={choose}>
            <SimpleGrid cols={{ base: 2, sm: 4, lg: 6 }} spacing="xs">
              {board.drivers.map(({ id, name, isOff }) => (
                <Checkbox
                  key={id}
                  value={String(id)}
                  disabled={isOff}
                  label={isOff ? t('planning.choices.off', { name }) : name}
                />
              ))}
            </SimpleGrid>
          </Checkbox.Group>
        </Stack>
      )}
    </>
  );
}
