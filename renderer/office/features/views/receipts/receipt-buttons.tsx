import { Button } from '@mantine/core';
import { IconFileTypePdf, IconPhoto, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import type { IssuedReceipt } from '#shared/schemas/views/receipts.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { usePrint } from './use-print.ts';
import { useSavePdf } from './use-save-pdf.ts';

export default function ReceiptButtons({ job, compact }: SlotProps['job.actions']) {
  const { t } = useTranslation();
  const pdfPath = `/api/jobs/${job.id}/receipt.pdf`;
  const savePdf = useSavePdf();
  const { print, isPrinting } = usePrint(pdfPath, async (printers) => {
    const issued = await api.post<IssuedReceipt>(`/api/jobs/${job.id}/receipt`);
    const ownPrinter = (await window.desktop?.getPreferences())?.printerName;
    if (issued.hasNetworkPrinter && !ownPrinter) await printers.network(`/api/jobs/${job.id}/print`);
    else await printers.local(issued);
  });

  const saving = (path: string) => ({
    loading: savePdf.isPending && savePdf.variables === path,
    onClick: () => savePdf.mutate(path),
  });
  const buttons = [
    { label: t('receipts.print'), icon: IconPrinter, loading: isPrinting, onClick: print },
    { label: t('receipts.pdf'), icon: IconFileTypePdf, ...saving(pdfPath) },
  ];
  if (compact) return buttons.map((button) => <IconButton key={button.label} {...button} />);

  if (job.photoCount > 0) {
    buttons.push({ label: t('receipts.pdfWithPhotos'), icon: IconPhoto, ...saving(`${pdfPath}?photos=true`) });
  }
  return buttons.map(({ label, icon: ButtonIcon, ...button }) => (
    <Button key={label} variant="default" leftSection={<ButtonIcon size={16} />} {...button}>
      {label}
    </Button>
  ));
}
