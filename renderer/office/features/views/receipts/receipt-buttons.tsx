import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconFileTypePdf, IconPhoto, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ReceiptCopy } from '#shared/schemas/views/receipts.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { apiUrl, type ApiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { useCan } from '#office/lib/session.ts';
import { usePrint, useSavePdf } from './use-print.ts';

/** The buttons give the customer copy, since that is the one that gets handed over without a second look. */
export default function ReceiptButtons({ job, compact }: SlotProps['job.actions']) {
  const can = useCan();
  const { print, pdf, pdfWithPhotos } = useReceiptActions(job, 'customer');
  if (compact) return [print, pdf].map((action) => <IconButton key={action.label} {...action} />);

  return (
    <>
      {[print, pdf, ...pdfWithPhotos].map(({ label, icon: ActionIcon, ...action }) => (
        <Button key={label} variant="default" leftSection={<ActionIcon size={16} />} {...action}>
          {label}
        </Button>
      ))}
      {can('billing.manage') && <OfficeCopyMenu job={job} />}
    </>
  );
}

function OfficeCopyMenu({ job }: { job: Job }) {
  const { t } = useTranslation();
  const { print, pdf, pdfWithPhotos } = useReceiptActions(job, 'office');
  const actions = [print, pdf, ...pdfWithPhotos];
  return (
    <Menu>
      <Menu.Target>
        <Button
          variant="default"
          rightSection={<IconChevronDown size={16} />}
          loading={actions.some(({ loading }) => loading)}
        >
          {t('receipts.copies.office')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {actions.map(({ label, icon: ActionIcon, onClick }) => (
          <Menu.Item key={label} leftSection={<ActionIcon size={16} />} onClick={onClick}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

function useReceiptActions(job: Job, copy: ReceiptCopy) {
  const { t } = useTranslation();
  const request = { params: { id: job.id }, query: { copy } };
  const pdfUrl = apiUrl('/api/jobs/:id/receipt.pdf', request);
  const withPhotosUrl = apiUrl('/api/jobs/:id/receipt.pdf', { ...request, query: { copy, photos: true } });
  const savePdf = useSavePdf();
  const { print, isPrinting } = usePrint(pdfUrl, async (printers) => {
    const issued = await api.post('/api/jobs/:id/receipt', request);
    await printers.usual(issued, () => api.post('/api/jobs/:id/print', request));
  });

  const saving = (url: ApiUrl<Blob>) => ({
    loading: savePdf.isPending && savePdf.variables === url,
    onClick: () => savePdf.mutate(url),
  });
  return {
    print: { label: t('receipts.print'), icon: IconPrinter, loading: isPrinting, onClick: print },
    pdf: { label: t('receipts.pdf'), icon: IconFileTypePdf, ...saving(pdfUrl) },
    pdfWithPhotos:
      job.photoCount > 0 ? [{ label: t('receipts.pdfWithPhotos'), icon: IconPhoto, ...saving(withPhotosUrl) }] : [],
  };
}
