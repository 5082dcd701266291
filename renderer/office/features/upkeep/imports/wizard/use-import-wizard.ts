import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { inMegabytes, limits } from '#shared/limits.ts';
import type { DateOrder, FileLayout, ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { ApiError } from '#common/api-error.ts';
import { apiRequest } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

type Place = Partial<Pick<FileLayout, 'sheet' | 'headingRow'>>;
type Choices = {
  file: File;
  layout: FileLayout;
  dateOrder: DateOrder | '';
  paymentMethod: string;
  markBilled: boolean;
};

const usualChoices = { dateOrder: '', paymentMethod: 'cash', markBilled: false } as const;

function filledForm({ file, layout: { sheet, headingRow, columns }, ...options }: Choices) {
  const fields = columns.map(({ field }) => field ?? '').join(',');
  // The last comma keeps a choice of no columns at all from being taken for no choice.
  return { body: { sheet, headingRow, columns: `${fields},`, ...options }, files: { file } };
}

/** The server keeps nothing between the steps: each one sends the file again. */
export function useImportWizard(kind: ImportKind) {
  const { t } = useTranslation();
  const [choices, setChoices] = useState<Choices>();

  const read = useMutation({
    async mutationFn({ file: picked, ...place }: Place & { file: File }) {
      if (picked.size > limits.importBytes) {
        const message = t('errors.file_too_large', { limit: inMegabytes(limits.importBytes) });
        throw new ApiError(413, { code: 'file_too_large', message });
      }
      // A copy, because the browser refuses to send a file that was saved again after it was chosen.
      const file = new File([await picked.arrayBuffer()], picked.name);
      return { file, layout: await api.post(`/api/imports/${kind}/columns`, { body: place, files: { file } }) };
    },
    onSuccess: (found) => setChoices((before) => ({ ...usualChoices, ...before, ...found })),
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
    run: async () => choices && download(apiRequest('post', `/api/imports/${kind}/problems.csv`, filledForm(choices))),
    failure: t('shell.downloadFailed'),
  });

  function change(changes: Partial<Choices>) {
    preview.reset();
    setChoices((before) => before && { ...before, ...changes });
  }

  function startOver() {
    for (const step of [read, preview]) step.reset();
    setChoices(undefined);
  }

  return { kind, choices, change, startOver, read, preview, run, saveProblems };
}

export type Wizard = ReturnType<typeof useImportWizard>;
export type StepProps = { wizard: Wizard; choices: Choices };
