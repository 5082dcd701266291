import { Button } from '@mantine/core';
import { IconFileTypePdf, IconPhoto, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { apiUrl, type ApiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { usePrint, useSavePdf } from './use-print.ts';

export default function ReceiptButtons({ job, compact }: SlotProps['job.actions']) {
  const { t } = useTranslation();
  const params = { id: job.id };
  const pdfUrl = apiUrl('/api/jobs/:id/receipt.pdf', { params });
  const savePdf = useSavePdf();
  const { print, isPrinting } = usePrint(pdfUrl, async (printers) => {
    const issued = await api.post('/api/jobs/:id/receipt', { params });
    const ownPrinter = (await window.desktop?.getPreferences())?.printerName;
    if (issued.hasNetworkPrinter && !ownPrinter) await printers.network(api.post('/api/jobs/:id/print', { params }));
    else await printers.local(issued);
  });

  const saving = (url: ApiUrl<Blob>) => ({
    loading: savePdf.isPending && savePdf.variables === url,
    onClick: () => savePdf.mutate(url),
  });
  const buttons = [
    { label: t('receipts.print'), icon: IconPrinter, loading: isPrinting, onClick: print },
    { label: t('receipts.pdf'), icon: IconFileTypePdf, ...saving(pdfUrl) },
  ];
  if (compact) return buttons.map((button) => <IconButton key={button.label} {...button} />);

  if (job.photoCount > 0) {
    const withPhotos = apiUrl('/api/jobs/:id/receipt.pdf', { params, query: { photos: true } });
    buttons.push({ label: t('receipts.pdfWithPhotos'), icon: IconPhoto, ...saving(withPhotos) });
  }
  return buttons.map(({ label, icon: ButtonIcon, ...button }) => (
    <Button key={label} variant="default" leftSection={<ButtonIcon size={16} />} {...button}>
      {label}
    </Button>
  ));
}
