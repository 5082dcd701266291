import { IconCircleCheck, IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Language } from '#shared/texts.ts';
import { isBlank } from '#shared/values/blank.ts';
import { SignaturePad } from '#common/signature-pad.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Choice, Field, Problem } from '../parts/fields.tsx';
import { useTapPause } from '../parts/tap-pause.ts';
import { causeOf } from '../state/failure.ts';
import { keepSignature, signing, type Signing } from './signing.ts';
import './signing.css';

const close = () => signing.update({ current: null });

function open(dialog: HTMLDialogElement | null) {
  if (dialog && !dialog.open) dialog.showModal();
}

/** A stranger holds it, so it lies above every price, note and toast, and has no news of other customers' stops. */
export function SigningDialog() {
  const { current } = signing.useState();
  return current && <CustomersPage current={current} />;
}

function CustomersPage({ current }: { current: Signing }) {
  const [language, setLanguage] = useState(current.firstLanguage);
  const [isSigned, setIsSigned] = useState(false);
  const { t } = useTranslation(undefined, { lng: language });
  const other = language === 'es' ? 'en' : 'es';
  useTapPause(isSigned);

  const header = (
    <div className="sheet-header">
      <h1>{t('driverProof.title')}</h1>
      {current.terms.es && (
        <button type="button" className="button" lang={other} onClick={() => setLanguage(other)}>
          {t('driverProof.thisLanguage', { lng: other })}
        </button>
      )}
      <button type="button" className="button square" aria-label={t('common.close')} onClick={close}>
        <IconX />
      </button>
    </div>
  );

  return (
    <dialog ref={open} className="sheet signing" lang={language} aria-label={t('driverProof.title')} onClose={close}>
      {isSigned ? (
        <Thanks language={language} />
      ) : (
        <SigningForm current={current} language={language} header={header} onSigned={() => setIsSigned(true)} />
      )}
    </dialog>
  );
}

type FormProps = { current: Signing; language: Language; header: ReactNode; onSigned: () => void };

function SigningForm({ current, language, header, onSigned }: FormProps) {
  const { t } = useTranslation(undefined, { lng: language });
  const { told, photos } = current.stop;
  const terms = current.terms[language] ?? current.terms.en;
  const [signerName, setSignerName] = useState('');
  const [signature, setSignature] = useState('');
  const [end, setEnd] = useState<'from' | 'to'>(
    photos.some(({ step }) => step === 'relocate-placement') ? 'to' : 'from',
  );
  const [hasTried, setHasTried] = useState(false);
  const [failure, setFailure] = useState<ReturnType<typeof causeOf>>();
  const destination = told.toldType === 'relocate' && told.toldDropOffAddress;

  async function sign() {
    setHasTried(true);
    if (isBlank(signerName) || !signature) return;
    try {
      await keepSignature(current, { signerName, signature, terms, language, isAtDestination: end === 'to' });
      onSigned();
    } catch (error) {
      setFailure(causeOf(error));
    }
  }

  return (
    <>
      {header}
      <div className="sheet-body">
        {destination ? (
          <Choice
            label={t('driverProof.where')}
            columns={2}
            options={[
              { value: 'from', label: told.toldServiceAddress ?? '' },
              { value: 'to', label: destination },
            ]}
            value={end}
            onChange={setEnd}
          />
        ) : (
          <strong>{told.toldServiceAddress}</strong>
        )}
        <p className="terms">{terms}</p>
        <Field
          label={t('driverProof.name')}
          autoCapitalize="words"
          enterKeyHint="done"
          value={signerName}
          problem={hasTried && isBlank(signerName) ? t('driverProof.nameMissing') : undefined}
          onChange={setSignerName}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
        <SignaturePad
          label={t('driverProof.signature')}
          language={language}
          value={signature}
          onChange={setSignature}
        />
        <Problem
          text={hasTried && !isBlank(signerName) && !signature ? t('driverProof.signatureMissing') : undefined}
        />
        <Problem text={failure && t(`driver.notSaved.${failure}`)} />
        {/* After the terms and not in a footer, so that nobody agrees without having passed them. */}
        <ActionButton onPress={sign}>{t('driverProof.agree')}</ActionButton>
      </div>
    </>
  );
}

/** It keeps the driver's screens covered until the phone is back in the driver's hand. */
function Thanks({ language }: { language: Language }) {
  const { t } = useTranslation();
  return (
    <>
      <div className="thanks" role="alert">
        <IconCircleCheck size={72} />
        <h2>{t('driverProof.thanks', { lng: language })}</h2>
        <p>{t('driverProof.handBack', { lng: language })}</p>
      </div>
      <div className="sheet-footer" lang={document.documentElement.lang}>
        <button type="button" className="button" onClick={close}>
          {t('driverProof.backToJob')}
        </button>
      </div>
    </>
  );
}
