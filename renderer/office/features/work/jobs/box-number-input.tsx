import { TextInput, type TextInputProps } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { findByNumber } from '#shared/rules/work/container-numbers.ts';
import { numberLabel, type NumberField } from '#shared/rules/work/job-containers.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { api } from '#common/api.ts';

/** Whether the company has numbered any box. It is only asked where the answer would show something. */
export function useNumbersBoxes(enabled: boolean) {
  const { data } = useQuery({
    queryKey: ['menu', 'numbers-boxes'],
    queryFn: () => api.get('/api/containers', { query: { limit: 1 } }),
    enabled,
  });
  return enabled && Boolean(data?.length);
}

type Props = TextInputProps & { type: JobType; field: NumberField };

/** Takes any number, and says which box that is, or that there is none. */
export function BoxNumberInput({ type, field, ...input }: Props) {
  const { t } = useTranslation();
  const { data: boxes } = useQuery({
    queryKey: ['inventory', 'containers'],
    queryFn: () => api.get('/api/containers'),
  });
  const typed = String(input.value ?? '').trim();
  const box = boxes && findByNumber(boxes, typed);
  const found = box ? `${box.number} · ${box.size}` : t('containers.job.notListed');
  return (
    <TextInput
      label={t(numberLabel(type, field))}
      autoComplete="off"
      description={boxes && typed ? found : undefined}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      {...input}
    />
  );
}
