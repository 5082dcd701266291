import { Button, Progress, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ImportResult } from '#shared/schemas/upkeep/imports.ts';
import { DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { useImports } from '../use-imports.ts';
import { EncodingSelect } from './encoding-select.tsx';
import { Refusal } from './refusal.tsx';
import { ResultSummary, WarningsAndSkips } from './result-summary.tsx';
import type { StepProps } from './use-import-wizard.ts';

export function PreviewStep({ wizard, choices, result }: StepProps & { result: ImportResult }) {
  const { t } = useTranslation();
  if (wizard.run.isPending) return <ImportProgress />;

  const { examples, problems } = result;
  const addsSomething = result.created + result.sitesCreated > 0;
  return (
    <>
      <Text>{t(addsSomething ? 'imports.wizard.nothingSaved' : 'imports.wizard.nothingNew')}</Text>
      <ResultSummary wizard={wizard} result={result} />
      <Refusal error={wizard.read.error} />
      <EncodingSelect wizard={wizard} choices={choices} />
      <WarningsAndSkips result={result} />
      {examples.length > 0 && (
        <DataTable
          label={t('imports.result.rows')}
          rows={examples}
          rowKey={({ sheet, row, title }) => `${sheet} ${row} ${title}`}
          columns={[
            {
              header: t('imports.result.row'),
              card: 'hidden',
              width: 60,
              nowrap: true,
              cell: ({ row, sheet }) => (sheet ? t('imports.result.sheetRow', { row, sheet }) : row),
            },
            {
              header: t('imports.result.record'),
              card: 'title',
              cell: ({ title, details }) => (
                <>
                  <Text fw={500}>{title}</Text>
                  <Text size="xs" c="dimmed">
                    {details}
                  </Text>
                </>
              ),
            },
            {
              header: t('imports.result.outcome'),
              card: 'aside',
              nowrap: true,
              cell: ({ outcome }) => (
                <ToneBadge tone={outcome === 'skipped' ? 'neutral' : 'success'}>
                  {t(`imports.result.outcomes.${outcome}`)}
                </ToneBadge>
              ),
            },
          ]}
        />
      )}
      {new Set(examples.map(({ sheet, row }) => `${sheet} ${row}`)).size + problems.length <
        choices.layout.rowCount && <Text c="dimmed">{t('imports.result.firstRows')}</Text>}
      <DialogFooter>
        <Button variant="default" onClick={wizard.preview.reset}>
          {t('imports.wizard.back')}
        </Button>
        <Button disabled={!addsSomething} loading={wizard.read.isPending} onClick={() => wizard.run.mutate(choices)}>
          {t('imports.button')}
        </Button>
      </DialogFooter>
    </>
  );
}

function ImportProgress() {
  const { t } = useTranslation();
  const running = useImports({ expectsOne: true }).data?.find(({ status }) => status === 'running');
  const label = running
    ? t('imports.wizard.progress', { done: formatNumber(running.rowsDone), total: formatNumber(running.rowCount) })
    : t('imports.wizard.preparing');
  return (
    <Stack gap="xs" py="xl">
      <Text fw={600}>{label}</Text>
      <Progress
        aria-label={label}
        size="lg"
        animated
        value={running ? (100 * running.rowsDone) / running.rowCount : 0}
      />
      <Text c="dimmed">{t('imports.wizard.runsInBackground')}</Text>
    </Stack>
  );
}
