import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { inMegabytes, limits } from '#shared/limits.ts';
import type { DateOrder, FileLayout, ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { ApiError } from '#common/api-error.ts';
import { apiRequest, apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

/** The choices that decide which columns and rows the file has. */
type Reading = { encoding?: string; sheet?: string; headingRow?: number; allSheets: boolean };
type Choices = {
  file: File;
  layout: FileLayout;
  allSheets: boolean;
  dateOrder: DateOrder | '';
  paymentMethod: string;
  markBilled: boolean;
};

const usualChoices = ({ dateOrder, paymentMethod, markBilled }: FileLayout['remembered']) =>
  ({ dateOrder: dateOrder ?? '', paymentMethod: paymentMethod ?? 'cash', markBilled: markBilled ?? false }) as const;

function filledForm({ file, layout: { encoding, sheet, headingRow, columns }, ...options }: Choices) {
  const fields = columns.map(({ field }) => field ?? '').join(',');
  // The last comma keeps a choice of no columns at all from being taken for no choice.
  return { body: { encoding: encoding ?? '', sheet, headingRow, columns: `${fields},`, ...options }, files: { file } };
}

/** A column that is still there stays what the user made it. */
function withChosenColumns(layout: FileLayout, before?: FileLayout) {
  if (before?.sheet !== layout.sheet || before.headingRow !== layout.headingRow) return layout;
  const columns = layout.columns.map((column, index) => {
    const chosen = before.columns[index];
    return {
      ...column,
      field: chosen?.heading === column.heading ? chosen.field : (column.field ?? chosen?.field ?? null),
    };
  });
  return { ...layout, columns };
}

/** The server keeps nothing between the steps: each one sends the file again. */
export function useImportWizard(kind: ImportKind) {
  const { t } = useTranslation();
  const [choices, setChoices] = useState<Choices>();

  const read = useMutation({
    async mutationFn({ file: picked, ...reading }: Reading & { file: File }) {
      if (picked.size > limits.importBytes) {
        const message = t('errors.file_too_large', { limit: inMegabytes(limits.importBytes) });
        throw new ApiError(413, { code: 'file_too_large', message });
      }
      // A copy, because the browser refuses to send a file that was saved again after it was chosen.
      const file = new File([await picked.arrayBuffer()], picked.name);
      const layout = await api.post(`/api/imports/${kind}/columns`, { body: reading, files: { file } });
      return { file, layout, allSheets: reading.allSheets };
    },
    onSuccess(found) {
      const layout = withChosenColumns(found.layout, choices?.layout);
      const chosen = { ...usualChoices(layout.remembered), ...choices, ...found, layout };
      setChoices(chosen);
      if (preview.data) preview.mutate(chosen);
      else preview.reset();
    },
  });
  const preview = useMutation({
    mutationFn: (chosen: Choices) =>
      api.post(`/api/imports/${kind}`, { query: { preview: true }, ...filledForm(chosen) }),
  });
  const run = useAction({
    run: (chosen: Choices) => api.post(`/api/imports/${kind}`, filledForm(chosen)),
    refresh: ['imports', 'customers'],
    success: { title: t('imports.wizard.finished') },
    failure: t('imports.wizard.failed'),
  });
  const saveProblems = useAction({
    async run(importId: number | null) {
      if (importId) await download(apiUrl('/api/imports/:id/problems.csv', { params: { id: importId } }));
      else if (choices)
        await download(
          apiRequest('post', `/api/imports/${kind}/problems.csv`, { query: { preview: true }, ...filledForm(choices) }),
        );
    },
    failure: t('shell.downloadFailed'),
  });

  function change(changes: Partial<Choices>) {
    preview.reset();
    setChoices((before) => before && { ...before, ...changes });
  }

  function readAgain(changes: Partial<Reading>) {
    if (!choices) return;
    const { encoding, sheet, headingRow } = choices.layout;
    read.mutate({
      file: choices.file,
      allSheets: choices.allSheets,
      encoding: encoding ?? '',
      sheet,
      headingRow,
      ...changes,
    });
  }

  function startOver() {
    for (const step of [read, preview]) step.reset();
    setChoices(undefined);
  }

  return { kind, choices, change, readAgain, startOver, read, preview, run, saveProblems };
}

export type Wizard = ReturnType<typeof useImportWizard>;
export type StepProps = { wizard: Wizard; choices: Choices };
