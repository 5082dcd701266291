import { useTranslation } from 'react-i18next';
import { chargeLabel } from '#shared/rules/money/bill-lines.ts';
import { prepaidCentsOf } from '#shared/rules/money/collecting.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import { formatCents, totalCents } from '#shared/values/money.ts';
import { formatPercent } from '#shared/values/percent.ts';
import type { Stop } from '../outbox/stops.ts';
import { useFormat } from '../parts/use-format.ts';

/** A price alone needs no table. */
export const isItemized = (stop: Stop, lines: BillLine[]) => lines.length > (stop.prepaid ? 0 : 1);

export function ChargeLines({ stop, lines }: { stop: Stop; lines: BillLine[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const prepaidCents = prepaidCentsOf(stop);

  function labelOf(line: BillLine) {
    if (line.kind === 'base') return format.service(stop);
    const label = chargeLabel(t, line);
    return line.percent === undefined ? label : `${label} (${formatPercent(line.percent)})`;
  }

  return (
    <table className="charges">
      <tbody>
        {lines.map((line, index) => (
          <tr key={index}>
            <th scope="row">{labelOf(line)}</th>
            <td>{formatCents(line.cents)}</td>
          </tr>
        ))}
        {prepaidCents > 0 && (
          <tr>
            <th scope="row">{t('driver.charges.prepaid')}</th>
            <td>{formatCents(-prepaidCents)}</td>
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t(prepaidCents > 0 ? 'driver.charges.left' : 'driver.charges.total')}</th>
          <td>{formatCents(Math.max(0, totalCents(lines) - prepaidCents))}</td>
        </tr>
      </tfoot>
    </table>
  );
}
