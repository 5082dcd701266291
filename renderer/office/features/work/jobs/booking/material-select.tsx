import { NativeSelect } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { takesABox } from '#shared/rules/work/container-ledger.ts';
import type { Material } from '#shared/schemas/records/materials.ts';
import { bringsABox } from '#shared/values/job-kinds.ts';
import type { JobForm, JobValues } from './job-values.ts';

/** A material limits only the box that is brought for it. Null means any size. */
export function sizesFor({ type, material }: Pick<JobValues, 'type' | 'material'>, materials: Material[]) {
  return (bringsABox(type) && materials.find(({ name }) => name === material)?.sizes) || null;
}

type MaterialSelectProps = { form: JobForm; material: string; materials: Material[] };

export function MaterialSelect({ form, material, materials }: MaterialSelectProps) {
  const { t } = useTranslation();
  const { type, dumpsterSize } = form.values;
  const blank = t(takesABox(type) && !bringsABox(type) ? 'jobs.form.boxMaterial' : 'jobs.form.anyMaterial');
  const names = materials.map(({ name }) => name);
  // A job may have a material that has since been removed.
  if (material && !names.includes(material)) names.push(material);

  function choose(chosen: string) {
    form.setFieldValue('material', chosen);
    form.setFieldValue('isMaterialChosen', true);
    const sizes = sizesFor({ type, material: chosen }, materials);
    if (!sizes || sizes.includes(dumpsterSize)) return;
    form.setFieldValue('dumpsterSize', sizes.length === 1 ? (sizes[0] ?? '') : '');
  }

  return (
    <NativeSelect
      label={t('jobs.fields.material')}
      disabled={type === 'inspection'}
      data={[{ value: '', label: blank }, ...names]}
      {...form.getInputProps('material')}
      value={material}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    />
  );
}
