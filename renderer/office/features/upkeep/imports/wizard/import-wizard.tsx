import { Stack, Stepper, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { ColumnsStep } from './columns-step.tsx';
import { DoneStep } from './done-step.tsx';
import { FileStep } from './file-step.tsx';
import { PreviewStep } from './preview-step.tsx';
import { useImportWizard, type Wizard } from './use-import-wizard.ts';

const steps = ['file', 'columns', 'preview', 'done'] as const;

function currentStep(wizard: Wizard, onClose: () => void) {
  const { choices, preview, run } = wizard;
  if (!choices) return { name: 'file', content: <FileStep wizard={wizard} /> } as const;
  if (run.data)
    return { name: 'done', content: <DoneStep wizard={wizard} result={run.data} onClose={onClose} /> } as const;
  if (!preview.data) return { name: 'columns', content: <ColumnsStep wizard={wizard} choices={choices} /> } as const;
  return { name: 'preview', content: <PreviewStep wizard={wizard} choices={choices} result={preview.data} /> } as const;
}

export default function ImportWizard({ kind, onClose }: { kind: ImportKind; onClose: () => void }) {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const { name, content } = currentStep(useImportWizard(kind), onClose);
  const position = steps.indexOf(name);
  return (
    <Dialog title={t(`imports.wizard.title.${kind}`)} size={880} onClose={onClose}>
      <Stack gap="md">
        {isPhone ? (
          <Text fw={600}>
            {t('imports.wizard.stepOf', {
              step: position + 1,
              total: steps.length,
              name: t(`imports.wizard.steps.${name}`),
            })}
          </Text>
        ) : (
          <Stepper active={position} size="xs" allowNextStepsSelect={false}>
            {steps.map((step) => (
              <Stepper.Step key={step} label={t(`imports.wizard.steps.${step}`)} />
            ))}
          </Stepper>
        )}
        {content}
      </Stack>
    </Dialog>
  );
}
