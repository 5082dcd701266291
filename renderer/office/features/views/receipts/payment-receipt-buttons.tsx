import { Button } from '@mantine/core';
import { IconFileTypePdf, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { usePrint, useSavePdf } from './use-print.ts';

export default function PaymentReceiptButtons({ paymentId, look }: SlotProps['payment.receipt']) {
  const { t } = useTranslation();
  const request = { params: { id: paymentId } };
  const pdfUrl = apiUrl('/api/payments/:id/receipt.pdf', request);
  const savePdf = useSavePdf();
  const { print, isPrinting } = usePrint(pdfUrl, async (printers) =>
    printers.usual(await api.get('/api/payments/:id/receipt', request), () =>
      api.post('/api/payments/:id/print', request),
    ),
  );
  const saving = { loading: savePdf.isPending, onClick: () => savePdf.mutate(pdfUrl) };

  if (look === 'icons') {
    return (
      <>
        <IconButton label={t('receipts.printPrepayment')} icon={IconPrinter} loading={isPrinting} onClick={print} />
        <IconButton label={t('receipts.prepaymentPdf')} icon={IconFileTypePdf} {...saving} />
      </>
    );
  }

  const isMain = look === 'main';
  return (
    <>
      <Button variant="default" leftSection={<IconFileTypePdf size={16} />} {...saving}>
        {t('receipts.pdf')}
      </Button>
      <Button
        variant={isMain ? 'filled' : 'default'}
        autoFocus={isMain}
        data-autofocus={isMain || undefined}
        leftSection={<IconPrinter size={16} />}
        loading={isPrinting}
        onClick={print}
      >
        {t('receipts.print')}
      </Button>
    </>
  );
}
