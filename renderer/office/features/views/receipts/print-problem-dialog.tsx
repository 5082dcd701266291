import { Button, Text } from '@mantine/core';
import { IconFileTypePdf, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { printProblem, useSavePdf } from './use-print.ts';

const close = () => printProblem.set(null);

export default function PrintProblemDialog() {
  const { t } = useTranslation();
  const problem = printProblem.useValue();
  const savePdf = useSavePdf();
  if (!problem) return null;

  return (
    <Dialog title={t('receipts.problem.title')} size="sm" onClose={close}>
      <Text>{problem.message}</Text>
      <DialogFooter>
        <Button
          variant="default"
          leftSection={<IconFileTypePdf size={16} />}
          loading={savePdf.isPending}
          onClick={() => savePdf.mutate(problem.pdfUrl, { onSuccess: close })}
        >
          {t('receipts.savePdf')}
        </Button>
        <Button data-autofocus leftSection={<IconPrinter size={16} />} onClick={problem.retry}>
          {t('receipts.retry')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
