import { IconX } from '@tabler/icons-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { closeScreen } from '../state/route.ts';
import { NewsBar } from './news-bar.tsx';
import { useTapPause } from './tap-pause.ts';

type Props = {
  title: string;
  subtitle?: string;
  /** Each new step starts at the top, and takes the focus from the button that has just gone. */
  step?: number;
  footer?: ReactNode;
  children: ReactNode;
};

/** A whole-screen dialog with its next action at the bottom, under the thumb. */
export function Sheet({ title, subtitle, step, footer, children }: Props) {
  const { t } = useTranslation();
  const titleId = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const [opener] = useState(() => document.activeElement);
  useTapPause(step);
  useEffect(() => heading.current?.focus(), [step]);
  useEffect(() => {
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [opener]);

  return (
    <div
      className="sheet"
      role="dialog"
      aria-modal
      aria-labelledby={titleId}
      onKeyDown={(event) => event.key === 'Escape' && closeScreen()}
    >
      <div className="sheet-header">
        <div>
          <h1 id={titleId} ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <p className="muted">{subtitle}</p>}
        </div>
        <button type="button" className="button square" aria-label={t('common.close')} onClick={closeScreen}>
          <IconX />
        </button>
      </div>
      <NewsBar isInSheet />
      <div key={step} className="sheet-body">
        {children}
      </div>
      {footer && <div className="sheet-footer">{footer}</div>}
    </div>
  );
}
