import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { dateOrders } from '#shared/schemas/upkeep/imports.ts';
import { paymentMethods } from '#shared/values/job-kinds.ts';
import type { StepProps } from './use-import-wizard.ts';

const OFFERED_ROWS = 10;
const fullOnPhone = { base: '100%', sm: 'auto' };

export function ReadingOptions({ wizard, choices }: StepProps) {
  const { t } = useTranslation();
  const { kind, readAgain } = wizard;
  const { sheet, sheets, matchingSheets, headingRow } = choices.layout;
  const headingRows = Array.from({ length: Math.max(OFFERED_ROWS, headingRow) + 1 }, (_, row) => ({
    value: String(row),
    label: row === 0 ? t('imports.wizard.noHeadings') : t('imports.wizard.inRow', { row }),
  }));

  return (
    <Group gap="sm">
      {sheets.length > 1 && (
        <NativeSelect
          w={fullOnPhone}
          label={t('imports.wizard.sheet')}
          data={sheets}
          value={sheet}
          onChange={(event) => readAgain({ sheet: event.currentTarget.value, headingRow: undefined })}
        />
      )}
      <NativeSelect
        w={fullOnPhone}
        label={t('imports.wizard.headingRow')}
        data={headingRows}
        value={headingRow}
        onChange={(event) => readAgain({ headingRow: Number(event.currentTarget.value) })}
      />
      {(kind === 'jobs' || kind === 'invoices') && <DateOrderSelect wizard={wizard} choices={choices} />}
      {kind === 'jobs' && <JobOptions wizard={wizard} choices={choices} />}
      {matchingSheets.length > 1 && (
        <Checkbox
          w="100%"
          label={t('imports.wizard.allSheets', { total: matchingSheets.length })}
          description={matchingSheets.join(', ')}
          checked={choices.allSheets}
          onChange={(event) => readAgain({ allSheets: event.currentTarget.checked })}
        />
      )}
    </Group>
  );
}

function DateOrderSelect({ wizard: { change }, choices }: StepProps) {
  const { t } = useTranslation();
  return (
    <NativeSelect
      w={fullOnPhone}
      label={t('imports.wizard.dateOrder')}
      data={[
        { value: '', label: t('imports.wizard.dateOrders.guess') },
        ...dateOrders.map((order) => ({ value: order, label: t(`imports.wizard.dateOrders.${order}`) })),
      ]}
      value={choices.dateOrder}
      onChange={(event) => change({ dateOrder: dateOrders.find((order) => order === event.currentTarget.value) ?? '' })}
    />
  );
}

function JobOptions({ wizard: { change }, choices }: StepProps) {
  const { t } = useTranslation();
  return (
    <>
      <NativeSelect
        w={fullOnPhone}
        label={t('imports.wizard.paymentMethod')}
        data={paymentMethods
          .filter((method) => method !== 'custom')
          .map((method) => ({ value: method, label: t(`common.paymentMethods.${method}`) }))}
        value={choices.paymentMethod}
        onChange={(event) => change({ paymentMethod: event.currentTarget.value })}
      />
      <Checkbox
        w="100%"
        label={t('imports.wizard.markBilled')}
        description={t('imports.wizard.markBilledHint')}
        checked={choices.markBilled}
        onChange={(event) => change({ markBilled: event.currentTarget.checked })}
      />
    </>
  );
}
