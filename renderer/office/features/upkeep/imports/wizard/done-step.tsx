import { Button, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ImportResult } from '#shared/schemas/upkeep/imports.ts';
import { DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { ImpliedBoxes } from '../implied-boxes.tsx';
import { ResultSummary, WarningsAndSkips } from './result-summary.tsx';
import type { Wizard } from './use-import-wizard.ts';

export function DoneStep({ wizard, result, onClose }: { wizard: Wizard; result: ImportResult; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <>
      <Text>
        <b>{t('imports.wizard.finished')}.</b> {t('imports.wizard.undoHint')}
      </Text>
      <ResultSummary wizard={wizard} result={result} />
      {wizard.kind === 'jobs' && result.importId !== null && <ImpliedBoxes importId={result.importId} />}
      <WarningsAndSkips result={result} />
      <DialogFooter>
        {wizard.kind === 'customers' && (
          <Button component={Link} to="/jobs?import=jobs" variant="default">
            {t('imports.wizard.thenJobs')}
          </Button>
        )}
        {wizard.kind === 'invoices' && (
          <Button component={Link} to="/invoices/owed" variant="default">
            {t('imports.wizard.thenOwed')}
          </Button>
        )}
        <Button onClick={onClose}>{t('imports.wizard.steps.done')}</Button>
      </DialogFooter>
    </>
  );
}
