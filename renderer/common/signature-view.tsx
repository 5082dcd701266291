import { signaturePath, signatureSheet } from '#shared/values/signature.ts';
import './signature.css';

/** As wide as its parent. It is ink on paper in the dark theme too. */
export function SignatureView({ value, label }: { value: string; label: string }) {
  const { width, height, penWidth } = signatureSheet;
  return (
    <svg className="signature" role="img" aria-label={label} viewBox={`0 0 ${width} ${height}`}>
      <path d={signaturePath(value)} fill="none" strokeWidth={penWidth} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
