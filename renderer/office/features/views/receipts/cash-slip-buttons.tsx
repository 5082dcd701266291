import { Button } from '@mantine/core';
import { IconFileTypePdf, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { usePrint, useSavePdf } from './use-print.ts';

export default function CashSlipButtons({ of, id }: SlotProps['cash.slip']) {
  const { t } = useTranslation();
  const request = { params: { id } };
  const pdfUrl = apiUrl(`/api/${of}/:id/slip.pdf`, request);
  const savePdf = useSavePdf();
  const { print, isPrinting } = usePrint(pdfUrl, async (printers) =>
    printers.usual(await api.get(`/api/${of}/:id/slip`, request), () => api.post(`/api/${of}/:id/print`, request)),
  );

  return (
    <>
      <Button
        variant="default"
        leftSection={<IconFileTypePdf size={16} />}
        loading={savePdf.isPending}
        onClick={() => savePdf.mutate(pdfUrl)}
      >
        {t('cashUps.slip.pdf')}
      </Button>
      <Button leftSection={<IconPrinter size={16} />} loading={isPrinting} onClick={print}>
        {t(of === 'cash-ups' ? 'cashUps.slip.print' : 'deposits.print')}
      </Button>
    </>
  );
}
