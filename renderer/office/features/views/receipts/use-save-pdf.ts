import { useTranslation } from 'react-i18next';
import { apiUrl, type ApiUrl } from '#common/api-request.ts';
import { download } from '#office/lib/download.ts';
import { useAction } from '#office/lib/use-action.ts';

export const SAMPLE_PDF_URL = apiUrl('/api/receipts/sample.pdf');

export function useSavePdf() {
  const { t } = useTranslation();
  return useAction({ run: (url: ApiUrl<Blob>) => download(url), failure: t('receipts.pdfFailed') });
}
