import { Button, Checkbox, Group, NativeSelect, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import classes from './planning.module.css';
import type { Choices } from './use-choices.ts';
import type { Driver } from './use-drivers.ts';

const shiftHours = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];

export const hasBookedTimes = ({ stops, date }: Board) =>
  stops.some(
    (stop) => stop.status === 'scheduled' && stop.scheduledDate.startsWith(date) && !stop.anyTime && !stop.timeWindow,
  );

type PlanChoicesProps = { choices: Choices; drivers: Driver[]; onChange: (changes: Partial<Choices>) => void };

export function PlanChoices({ choices, drivers, onChange }: PlanChoicesProps) {
  const { t } = useTranslation();
  const { board } = useBoardDesk();
  const working = drivers.filter(({ note }) => note !== 'off');
  const driverIds = drivers.flatMap(({ id, isChosen }) => (isChosen ? id : []));
  const [showsDrivers, setShowsDrivers] = useState(driverIds.length === 0);
  const hasAll = driverIds.length === working.length;
  const passedOver = working.filter(({ note, isChosen }) => note && !isChosen);
  const labelOf = ({ name, note }: Driver) => (note ? t(`planning.choices.${note}`, { name }) : name);
  const tick = (some: Driver[], isTicked: boolean) =>
    onChange({ ticked: { ...choices.ticked, ...Object.fromEntries(some.map(({ id }) => [id, isTicked])) } });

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
      {!showsDrivers && passedOver.length > 0 && (
        <Text size="sm" c="dimmed">
          {t('planning.choices.passedOver', { names: passedOver.map(labelOf).join(', ') })}
        </Text>
      )}
      {showsDrivers && (
        <Stack gap="xs" className={classes.panel}>
          <Checkbox
            fw={600}
            label={t('planning.choices.everyone')}
            checked={driverIds.length > 0 && hasAll}
            indeterminate={driverIds.length > 0 && !hasAll}
            onChange={() => tick(working, !hasAll)}
          />
          <SimpleGrid role="group" aria-label={t('planning.choices.who')} cols={{ base: 2, sm: 4, lg: 6 }} spacing="xs">
            {drivers.map((driver) => (
              <Checkbox
                key={driver.id}
                label={labelOf(driver)}
                checked={driver.isChosen}
                disabled={driver.note === 'off'}
                onChange={() => tick([driver], !driver.isChosen)}
              />
            ))}
          </SimpleGrid>
        </Stack>
      )}
    </>
  );
}
