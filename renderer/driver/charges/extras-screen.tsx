import { IconTrash } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpen } from '#shared/values/job-kinds.ts';
import { formatAmount, formatCents } from '#shared/values/money.ts';
import { formatPercent } from '#shared/values/percent.ts';
import { isOfFee, showsPrices, type OfferedFee, type StopExtra } from '../outbox/extras.ts';
import type { Stop } from '../outbox/stops.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { PhotoCapture, photosFor } from '../parts/photo-capture.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { useFormat } from '../parts/use-format.ts';
import { addExtra, changeExtra } from '../state/extras.ts';
import { phone } from '../state/phone.ts';
import { hideToast } from '../state/toast.ts';
import { Balance } from './balance.tsx';
import { isOwnExtra } from './charge-buttons.tsx';
import { QuantityPicker } from './quantity-picker.tsx';
import { useDue } from './use-due.ts';

type Chosen = { fee: OfferedFee; extra?: undefined } | { extra: StopExtra };

const priceOf = ({ amount, percent }: OfferedFee) =>
  amount ? formatAmount(amount) : percent && formatPercent(percent);

/** A tap on the quantity saves the extra, so there is no draft to lose to the camera or a closed screen. */
export function ExtrasScreen({ stop, onDone }: { stop: Stop; onDone: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [chosen, setChosen] = useState<Chosen>();
  const isSaving = useRef(false);
  const heading = { title: t('driver.extras.title', { id: stop.id }), subtitle: format.place(stop) };

  function choose(choice: Chosen) {
    hideToast();
    setChosen(choice);
  }

  async function save(quantity: number) {
    // A glove can land on two keys.
    if (!chosen || isSaving.current) return;
    isSaving.current = true;
    const isSaved = await (chosen.extra
      ? changeExtra(stop, chosen.extra, quantity)
      : addExtra(stop, chosen.fee, quantity));
    isSaving.current = false;
    if (isSaved) setChosen(undefined);
  }

  const footer = (
    <button type="button" className="button strong" onClick={chosen ? () => setChosen(undefined) : onDone}>
      {t(chosen ? 'driver.goBack' : 'driver.extras.done')}
    </button>
  );
  return (
    <Sheet {...heading} step={Number(Boolean(chosen))} footer={footer}>
      {chosen ? (
        <>
          <h2>{t('driver.extras.howMany', { name: (chosen.extra ?? chosen.fee).name })}</h2>
          <QuantityPicker current={chosen.extra?.quantity} onPick={save} />
          {chosen.extra && (
            <ActionButton className="button" onPress={() => save(0)}>
              <IconTrash />
              {t('driver.extras.remove')}
            </ActionButton>
          )}
        </>
      ) : (
        <>
          <AddedExtras stop={stop} onChoose={choose} />
          <OfferedFees stop={stop} onChoose={choose} />
        </>
      )}
    </Sheet>
  );
}

type ListProps = { stop: Stop; onChoose: (choice: Chosen) => void };

function AddedExtras({ stop, onChoose }: ListProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const { extras = [] } = stop;
  const dueCents = useDue(stop)?.cents;
  return (
    <>
      {extras.length > 0 && (
        <ul className="rows">
          {extras.map((extra) => (
            <li key={extra.uuid} className="spread">
              <strong>{format.extra(extra)}</strong>
              {isOwnExtra(extra) ? (
                <button
                  type="button"
                  className="button"
                  aria-label={`${t('driver.extras.change')}: ${extra.name}`}
                  onClick={() => onChoose({ extra })}
                >
                  {t('driver.extras.change')}
                </button>
              ) : (
                <small className="muted">{t('driver.extras.fromOthers')}</small>
              )}
            </li>
          ))}
        </ul>
      )}
      {isOpen(stop) && dueCents ? (
        <p className="notice" data-tone="info">
          <strong>{`${t('driver.stop.collect')}: ${formatCents(dueCents)}`}</strong>
        </p>
      ) : (
        <Balance stop={stop} />
      )}
      {(extras.some(isOwnExtra) || photosFor(stop, 'extra').length > 0) && <PhotoCapture stop={stop} step="extra" />}
    </>
  );
}

function OfferedFees({ stop, onChoose }: ListProps) {
  const { t } = useTranslation();
  const fees = phone.useState().day?.fees;
  if (!fees) return null;

  /** A fee that the driver has added already is corrected, so that it is not charged twice by mistake. */
  function choose(fee: OfferedFee) {
    const extra = stop.extras?.find((each) => isOwnExtra(each) && isOfFee(each, fee));
    onChoose(extra ? { extra } : { fee });
  }

  return (
    <>
      <h2>{t('driver.extras.add')}</h2>
      <div className="pair fees">
        {fees.map((fee) => (
          <button key={fee.id} type="button" className="button" onClick={() => choose(fee)}>
            {fee.name}
            {showsPrices(stop) && <small className="muted">{priceOf(fee)}</small>}
          </button>
        ))}
      </div>
    </>
  );
}
