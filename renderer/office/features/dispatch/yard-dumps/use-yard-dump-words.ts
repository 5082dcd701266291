import { useTranslation } from 'react-i18next';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import { useFormat } from '#office/lib/use-format.ts';

/** A yard dump as the board, the route sheet and a text to its driver tell it. */
export function useYardDumpWords() {
  const { t } = useTranslation();
  const format = useFormat();
  return ({ containerNumber, size, material, customerName, loadedAt, dumpName, dumpAddress }: YardDump) => {
    const dump = dumpName ?? dumpAddress;
    return {
      box: [containerNumber && t('yardDumps.box', { number: containerNumber }), size, material]
        .filter(Boolean)
        .join(' · '),
      whose: customerName && t('yardDumps.whose', { name: customerName }),
      since: t('yardDumps.since', { time: format.instant(loadedAt) }),
      plannedDump: dump && t('yardDumps.plannedDump', { name: dump }),
    };
  };
}
