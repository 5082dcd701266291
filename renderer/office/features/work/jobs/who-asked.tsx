import { Group, Radio, type RadioGroupProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { movers } from '#shared/values/job-kinds.ts';
import { useFormat } from '#office/lib/use-format.ts';

/** Asked when a job that ends a rental is moved later, to `day`. The answer decides who pays for the days between. */
export function WhoAsked({ day, ...props }: Omit<RadioGroupProps, 'children'> & { day: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Radio.Group label={t('jobs.moved.question')} required {...props}>
      <Group my={4} align="flex-start">
        {movers.map((mover) => (
          <Radio
            key={mover}
            value={mover}
            label={t(`jobs.moved.${mover}`)}
            description={t(`jobs.moved.${mover}Hint`, { day: format.day(day) })}
          />
        ))}
      </Group>
    </Radio.Group>
  );
}
