import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { jobTypes, needsSize, sizePlaceholders } from '#shared/values/job-kinds.ts';
import { api } from '#common/api.ts';
import { useMaterials } from '#office/features/records/materials/index.ts';
import { BoxChoice } from '#office/features/work/inventory/index.ts';
import { driversFor } from '../job-words.ts';
import { useDrivers } from '../queries.ts';
import { NoMatchingBox } from './booking-hints.tsx';
import { DriverIsOff } from './driver-is-off.tsx';
import type { JobForm } from './job-values.ts';
import { MaterialSelect, sizesFor } from './material-select.tsx';
import classes from './quote.module.css';
import { TimeInput } from './time-input.tsx';
import type { BoxThere } from './use-box-there.ts';

type WorkFieldsProps = {
  form: JobForm;
  job?: Job;
  box: BoxThere;
  material: string;
  hasFocus: boolean;
  children?: ReactNode;
};

/** What is to be done, when, and by whom. `children` go right under the date's row. */
export function WorkFields({ form, job, box, material, hasFocus, children }: WorkFieldsProps) {
  const { t } = useTranslation();
  const drivers = useDrivers();
  const { dumpsterSize, pickupSize } = box;
  const { type, customerId, serviceAddress, boxId } = form.values;
  const materials = useMaterials();
  const hasMaterials = materials.length > 0 || Boolean(material || job?.material);
  const { data: sizes = [] } = useQuery({
    queryKey: ['inventory', 'asset-types'],
    queryFn: () => api.get('/api/inventory/asset-types'),
  });
  // An old job may have a size that the inventory no longer lists.
  const sizesWith = (chosen: string, offered = sizes) =>
    chosen && !offered.includes(chosen) ? [...offered, chosen] : offered;
  const sizeChoices = sizesWith(dumpsterSize, sizesFor({ type, material }, materials) ?? sizes);
  const hasNoSize = sizePlaceholders[type] !== undefined;
  const sizePrompt = t(needsSize(type) ? 'jobs.form.chooseSize' : 'jobs.form.optionalSize');

  return (
    <>
      <SimpleGrid
        cols={{ base: 2, sm: hasMaterials ? 3 : 5 }}
        spacing="sm"
        className={hasMaterials ? classes.withMaterial : undefined}
      >
        <NativeSelect
          label={t('jobs.fields.type')}
          required
          data={jobTypes.map((value) => ({ value, label: t(`common.jobTypes.${value}`) }))}
          {...form.getInputProps('type')}
        />
        {hasMaterials && <MaterialSelect form={form} material={material} materials={materials} />}
        <NativeSelect
          label={t('jobs.form.size')}
          required={needsSize(type)}
          disabled={hasNoSize}
          data={hasNoSize ? [t('jobs.form.noSize')] : [{ value: '', label: sizePrompt }, ...sizeChoices]}
          {...form.getInputProps('dumpsterSize')}
          value={dumpsterSize}
        />
        <TextInput
          type="date"
          label={t('jobs.fields.scheduledDate')}
          required
          max="2099-12-31"
          data-autofocus={hasFocus || undefined}
          {...form.getInputProps('scheduledDate')}
        />
        <TimeInput form={form} />
        <NativeSelect
          label={t('jobs.fields.driverName')}
          data={[{ value: '', label: t('common.unassigned') }, ...driversFor(job, drivers)]}
          {...form.getInputProps('assignedDriverId')}
        />
        {type === 'exchange' && (
          <NativeSelect
            label={t('jobs.fields.pickupSize')}
            data={[{ value: '', label: t('jobs.form.sameSize') }, ...sizesWith(pickupSize)]}
            {...form.getInputProps('pickupSize')}
            value={pickupSize}
          />
        )}
      </SimpleGrid>
      {children}
      <DriverIsOff driverId={Number(form.values.assignedDriverId)} day={form.values.scheduledDate} />
      <NoMatchingBox {...box} />
      {form.values.status === 'scheduled' && (
        <BoxChoice
          type={type}
          customerId={customerId}
          address={serviceAddress}
          value={boxId}
          onChange={(chosen) => {
            form.setFieldValue('boxId', chosen?.boxId ?? null);
            if (!chosen?.size) return;
            if (type === 'exchange')
              form.setValues({ pickupSize: chosen.size, dumpsterSize: dumpsterSize || chosen.size });
            else form.setFieldValue('dumpsterSize', chosen.size);
          }}
        />
      )}
    </>
  );
}
