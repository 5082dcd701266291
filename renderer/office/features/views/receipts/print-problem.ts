import type { ApiUrl } from '#common/api-request.ts';
import { createStore } from '#common/create-store.ts';

export type PrintProblem = { message: string; retry: () => void; pdfUrl: ApiUrl<Blob> };

/** Kept outside the button's row, which a live update may remove while the clerk reads. */
export const printProblem = createStore<PrintProblem | null>(null);
