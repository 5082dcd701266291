import { NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { StatementPreview } from '#shared/schemas/money/landfill-statements.ts';
import { statementFields, weightUnits, type StatementField, type WeightUnit } from '#shared/values/landfill-kinds.ts';

/** What the clerk has corrected. The rest is the server's guess. */
export type Choices = { fields?: (StatementField | null)[]; unit?: WeightUnit };

type ColumnChoicesProps = { preview: StatementPreview; choices: Choices; onChange: (choices: Choices) => void };

const oneLine = { display: 'block', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;

export function ColumnChoices({ preview, choices, onChange }: ColumnChoicesProps) {
  const { t } = useTranslation();
  const fields = choices.fields ?? preview.columns.map(({ field }) => field);
  const options = statementFields.map((value) => ({ value, label: t(`landfillStatements.file.fields.${value}`) }));

  function choose(index: number, value: string) {
    const field = statementFields.find((each) => each === value) ?? null;
    const isAddedUp = field === 'amount' || field === 'credit';
    const others = fields.map((other) => (other === field && !isAddedUp ? null : other));
    onChange({ ...choices, fields: others.with(index, field) });
  }

  return (
    <>
      <Text c="dimmed">{t(`landfillStatements.file.${preview.isRemembered ? 'remembered' : 'guessed'}`)}</Text>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm" verticalSpacing="xs">
        {preview.columns.map(
          ({ heading, example }, index) =>
            (heading || example) && (
              <NativeSelect
                key={index}
                label={heading || t('landfillStatements.file.column', { number: index + 1 })}
                description={example || '–'}
                styles={{ label: oneLine, description: oneLine }}
                value={fields[index] ?? ''}
                onChange={(event) => choose(index, event.currentTarget.value)}
                data={[{ value: '', label: t('landfillStatements.file.skip') }, ...options]}
              />
            ),
        )}
        <NativeSelect
          label={t('landfillStatements.file.unit')}
          style={{ alignSelf: 'end' }}
          value={choices.unit ?? preview.unit}
          onChange={({ currentTarget }) =>
            onChange({ ...choices, unit: weightUnits.find((unit) => unit === currentTarget.value) })
          }
          data={weightUnits.map((value) => ({ value, label: t(`landfillStatements.file.units.${value}`) }))}
        />
      </SimpleGrid>
    </>
  );
}
