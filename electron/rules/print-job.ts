import type { WebContentsPrintOptions } from 'electron';
import type { PrintOutcome, PrintRequest } from '#shared/desktop-bridge.ts';

export function printOptions(printerName: string): WebContentsPrintOptions {
  return {
    silent: true,
    deviceName: printerName,
    // A roll has no height to give as `pageSize`: its driver knows the paper, and cuts after the last line.
    usePrinterDefaultPageSize: true,
    margins: { marginType: 'none' },
    printBackground: true,
  };
}

/** Holds the receipt to the roll's width, even if the printer's driver claims wider paper. */
export function fitToRoll({ html, paperWidthMm }: PrintRequest) {
  return `${html}<style>html { max-width: ${paperWidthMm}mm; }</style>`;
}

/** Electron gives its reasons as English sentences, from a list that is not closed. */
export function failureOutcome(reason: string): PrintOutcome {
  if (/cancel/i.test(reason)) return 'cancelled';
  return /deviceName|no printers/i.test(reason) ? 'printer-missing' : 'failed';
}
