import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { paperWidthMm } from '#shared/rules/views/receipt/roll-lines.ts';
import type { Receipt } from '#shared/schemas/views/receipts.ts';
import { SignatureView } from '#common/signature-view.tsx';
import styles from './receipt-slip.css?inline';

export type Slip = { receipt: Receipt; columns: number };

/** The roll layout for an installed printer or a browser. It carries its styles, so a copy of it is complete. */
export function ReceiptSlip({ receipt: { company, title, copy, sections, footer }, columns }: Slip) {
  const lines = (texts: string[]) => texts.map((text, position) => <p key={position}>{text}</p>);
  return (
    <div className="slip" style={{ width: `${paperWidthMm(columns)}mm` }}>
      <style>{styles}</style>
      <div className="slip-centered">
        <p className="slip-company">{company.name}</p>
        {lines(company.details)}
      </div>
      <div className="slip-block slip-centered slip-title">{title}</div>
      <div className="slip-centered">{copy}</div>
      {sections.map((section, place) => (
        <div key={place} className="slip-block">
          <p className="slip-title">{section.title}</p>
          {section.rows.map((row, position) => (
            <p key={position} className={`slip-${row.kind}`}>
              {'label' in row && <span>{row.kind === 'fact' ? `${row.label}:` : row.label}</span>}
              <span>{row.value}</span>
            </p>
          ))}
          {section.signature && <SignatureView value={section.signature} label={section.title} />}
        </div>
      ))}
      <div className="slip-block slip-centered">{lines(footer)}</div>
    </div>
  );
}

/** Drawn in full before it is handed over, so the first print of the day is never a blank page. */
export function slipElement(slip: Slip) {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<ReceiptSlip {...slip} />));
  const copy = document.createElement('div');
  copy.append(holder.cloneNode(true));
  root.unmount();
  return copy;
}
