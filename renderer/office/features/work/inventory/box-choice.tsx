import { Radio, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { takesABox } from '#shared/rules/work/container-ledger.ts';
import type { Deployment } from '#shared/schemas/work/inventory.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { boxWords } from './box-words.ts';
import { useBoxesAt } from './queries.ts';

type BoxChoiceProps = {
  type: string;
  customerId: number | null;
  address: string;
  value: number | null;
  onChange: (box: Deployment | null) => void;
};

const ANY_BOX = 'oldest';
const TYPING_PAUSE_MS = 200;

/** The boxes on a site, for a job that takes, empties or moves one. */
export function BoxChoice({ type, customerId, address, value, onChange }: BoxChoiceProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const [typed] = useDebouncedValue(address.trim(), TYPING_PAUSE_MS);
  const boxes = useBoxesAt(takesABox(type) ? customerId : null, typed).data;
  if (!boxes?.length) return null;

  return (
    <Radio.Group
      label={t('inventory.booking.whichBox')}
      value={boxes.some((box) => box.boxId === value) ? String(value) : ANY_BOX}
      onChange={(chosen) => onChange(boxes.find((box) => String(box.boxId) === chosen) ?? null)}
    >
      <Stack gap={6} mt={4}>
        <Radio value={ANY_BOX} label={t('inventory.booking.oldest')} />
        {boxes.map(({ boxId, containerNumber, size, material, deployedDate, daysOnSite, nextJob }) => (
          <Radio
            key={boxId}
            value={String(boxId)}
            label={t('inventory.booking.box', {
              size: [containerNumber, boxWords({ size, material }, t)].filter(Boolean).join(' · '),
              date: format.day(deployedDate),
              days: t('inventory.days', { count: daysOnSite }),
            })}
            description={
              nextJob && `#${nextJob.id} · ${t(`common.jobTypes.${nextJob.type}`)} ${format.day(nextJob.scheduledDate)}`
            }
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}
