import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useReactToPrint } from 'react-to-print';
import { paperWidthMm } from '#shared/rules/views/receipt/roll-lines.ts';
import type { PrintResult } from '#shared/schemas/views/receipts.ts';
import { apiUrl, type ApiUrl } from '#common/api-request.ts';
import { createStore } from '#common/create-store.ts';
import { download } from '#office/lib/download.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { toast } from '#office/lib/toast.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { slipElement, type Slip } from './receipt-slip.tsx';

const PAGE_STYLE = '@page { margin: 0; } body { margin: 0; }';

type Printers = {
  /** The server's printer, given the call that prints on it. */
  network(printing: Promise<PrintResult>): Promise<void>;
  /** The desktop app's chosen printer, or a browser's print dialog. */
  local(slip: Slip): Promise<void>;
  /** This PC's own printer if it has one, or else the server's, or else the print dialog. */
  usual(issued: Slip & { hasNetworkPrinter: boolean }, printOnServer: () => Promise<PrintResult>): Promise<void>;
};

/** Runs one print at a time, and meets any failure with a retry and the PDF at `pdfUrl`. */
export function usePrint(pdfUrl: ApiUrl<Blob>, send: (printers: Printers) => Promise<void>) {
  const { t } = useTranslation();
  const savePdf = useSavePdf();
  const openPrintDialog = useReactToPrint({ ignoreGlobalStyles: true, pageStyle: PAGE_STYLE });
  const [isPrinting, setIsPrinting] = useState(false);
  // A ref too, because the second click of a double click comes before the next render.
  const isBusy = useRef(false);

  const showProblem = (message: string) => printProblem.set({ message, pdfUrl, retry: () => void print() });

  async function network(printing: Promise<PrintResult>) {
    const { printerStatus } = await printing;
    const title = t('receipts.sent.title');
    if (printerStatus === 'ready') toast.success({ title });
    else if (printerStatus === 'paper-low') toast.warning({ title, message: t('receipts.sent.paperLow') });
    else {
      const action = { label: t('receipts.savePdf'), onClick: () => savePdf.mutate(pdfUrl) };
      toast.warning({ title, message: t('receipts.sent.silent'), action });
    }
  }

  async function local(slip: Slip) {
    const element = slipElement(slip);
    if (!window.desktop) return openPrintDialog(() => element);

    const html = `<!doctype html><meta charset="utf-8"><style>${PAGE_STYLE}</style>${element.innerHTML}`;
    const outcome = await window.desktop.printHtml({ html, paperWidthMm: paperWidthMm(slip.columns) });
    if (outcome === 'sent') toast.success({ title: t('receipts.sent.title') });
    else if (outcome !== 'cancelled') showProblem(t(`receipts.problem.${outcome}`));
  }

  const usual: Printers['usual'] = async (issued, printOnServer) => {
    const ownPrinter = (await window.desktop?.getPreferences())?.printerName;
    await (issued.hasNetworkPrinter && !ownPrinter ? network(printOnServer()) : local(issued));
  };

  async function print() {
    if (isBusy.current) return;
    isBusy.current = true;
    setIsPrinting(true);
    printProblem.set(null);
    await send({ network, local, usual }).catch((error: unknown) => showProblem(errorMessage(error)));
    isBusy.current = false;
    setIsPrinting(false);
  }

  return { print: () => void print(), isPrinting };
}

type PrintProblem = { message: string; retry: () => void; pdfUrl: ApiUrl<Blob> };

/** Kept outside the button's row, which a live update may remove while the clerk reads. */
export const printProblem = createStore<PrintProblem | null>(null);

export const SAMPLE_PDF_URL = apiUrl('/api/receipts/sample.pdf');

export function useSavePdf() {
  const { t } = useTranslation();
  return useAction({ run: (url: ApiUrl<Blob>) => download(url), failure: t('receipts.pdfFailed') });
}
