import { useTranslation } from 'react-i18next';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

export const SAMPLE_PDF_PATH = '/api/receipts/sample.pdf';

export function useSavePdf() {
  const { t } = useTranslation();
  return useAction({ run: (path: string) => download(path), failure: t('receipts.pdfFailed') });
}
