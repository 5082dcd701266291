import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type Pad from 'signature_pad';
import type { Language } from '#shared/texts.ts';
import { readStrokes, signatureSheet, writeSignature, type SignaturePoint } from '#shared/values/signature.ts';
import { SignatureView } from './signature-view.tsx';

type Props = {
  label: string;
  /** Empty until something is drawn. */
  value: string;
  onChange: (value: string) => void;
  /** The signer's, where it is not the app's. */
  language?: Language;
};

/**
 * The canvas holds only the stroke being drawn, and is sized as each begins. Finished strokes are shown from `value`,
 * so what is seen is what is kept, and turning the phone loses nothing.
 */
function attach(pad: Pad, canvas: HTMLCanvasElement, onStroke: (stroke: SignaturePoint[]) => void) {
  let scale = 1;
  pad.addEventListener('beginStroke', () => {
    const { width, height } = canvas.getBoundingClientRect();
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    canvas.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
    scale = signatureSheet.width / width;
    pad.minWidth = pad.maxWidth = signatureSheet.penWidth / scale / 2;
    pad.penColor = getComputedStyle(canvas).color;
  });
  pad.addEventListener('endStroke', () => {
    onStroke(pad.toData().flatMap(({ points }) => points.map(({ x, y }) => [x * scale, y * scale] as const)));
    pad.clear();
  });
}

export function SignaturePad({ label, value, onChange, language }: Props) {
  const { t } = useTranslation(undefined, { lng: language });
  const canvas = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState<'loading' | 'ready' | 'failed'>('loading');
  const addStroke = useEffectEvent((stroke: SignaturePoint[]) =>
    onChange(writeSignature([...readStrokes(value), stroke])),
  );

  useEffect(() => {
    let pad: Pad | undefined;
    let isShown = true;
    async function load() {
      const library = await import('signature_pad');
      if (!isShown || !canvas.current) return;
      pad = new library.default(canvas.current, { throttle: 0, minDistance: 1 });
      attach(pad, canvas.current, addStroke);
      setState('ready');
    }
    load().catch(() => setState('failed'));
    return () => {
      isShown = false;
      pad?.off();
    };
  }, []);

  return (
    <div className="signature-pad" role="group" aria-label={label}>
      <div className="signature-caption">
        <span>{label}</span>
        <button type="button" disabled={!value} onClick={() => onChange('')}>
          {t('driverProof.pad.clear')}
        </button>
      </div>
      <div className="signature-paper">
        <SignatureView value={value} label={label} />
        {!value && <p>{t(`driverProof.pad.${state}`)}</p>}
        <canvas ref={canvas} data-state={state} />
      </div>
    </div>
  );
}
