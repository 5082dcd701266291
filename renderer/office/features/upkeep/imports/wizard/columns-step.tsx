import { Button, NativeSelect, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { importFields } from '#shared/schemas/upkeep/imports.ts';
import { DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { EncodingSelect } from './encoding-select.tsx';
import { ReadingOptions } from './reading-options.tsx';
import { Refusal } from './refusal.tsx';
import type { StepProps } from './use-import-wizard.ts';

export function ColumnsStep({ wizard, choices }: StepProps) {
  const { t } = useTranslation();
  const { file, layout } = choices;
  const fields = importFields[wizard.kind];
  const options = [
    { value: '', label: t('imports.wizard.leaveOut') },
    ...fields.map((field) => ({ value: field, label: t(`imports.fields.${field}`) })),
  ];
  const filledColumns = layout.columns
    .map((column, index) => ({
      ...column,
      index,
      name: column.heading || t('imports.wizard.numberedColumn', { number: index + 1 }),
    }))
    .filter(({ example }) => example);

  function choose(index: number, value: string) {
    const field = fields.find((known) => known === value) ?? null;
    const columns = layout.columns.map((column, other) => (other === index ? { ...column, field } : column));
    wizard.change({ layout: { ...layout, columns } });
  }

  return (
    <>
      <Text>
        {t('imports.wizard.found', {
          fileName: file.name,
          count: layout.rowCount,
          total: formatNumber(layout.rowCount),
        })}
      </Text>
      <Refusal error={wizard.preview.error ?? wizard.read.error} />
      <ReadingOptions wizard={wizard} choices={choices} />
      <EncodingSelect wizard={wizard} choices={choices} />
      <DataTable
        label={t('imports.wizard.steps.columns')}
        rows={filledColumns}
        rowKey={({ index }) => index}
        columns={[
          { header: t('imports.wizard.column'), card: 'title', cell: ({ name }) => <Text fw={600}>{name}</Text> },
          { header: t('imports.wizard.example'), cell: ({ example }) => <Text c="dimmed">{example}</Text> },
          {
            header: t('imports.wizard.importAs'),
            width: 240,
            cell: ({ index, name, field }) => (
              <NativeSelect
                aria-label={t('imports.wizard.importColumnAs', { column: name })}
                data={options}
                value={field ?? ''}
                onChange={(event) => choose(index, event.currentTarget.value)}
              />
            ),
          },
        ]}
      />
      <DialogFooter>
        <Button variant="default" onClick={wizard.startOver}>
          {t('imports.wizard.back')}
        </Button>
        <Button
          loading={wizard.preview.isPending || wizard.read.isPending}
          onClick={() => wizard.preview.mutate(choices)}
        >
          {t('imports.wizard.next')}
        </Button>
      </DialogFooter>
    </>
  );
}
