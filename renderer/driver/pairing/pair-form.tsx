import { IconQrcode } from '@tabler/icons-react';
import { useState, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { readPairingLink } from '#shared/values/pairing.ts';
import { ApiError } from '#common/api-error.ts';
import { isInstalled, platform } from '../device/installation.ts';
import { Field, Problem } from '../parts/fields.tsx';
import { Scanner } from '../parts/scanner.tsx';
import { pairing } from '../state/pairing.ts';
import { pairWithCode } from '../state/session.ts';

export function PairForm() {
  const { t } = useTranslation();
  const { status, linkCode } = pairing.useState();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isPending, setIsPending] = useState(false);
  const [isScanning, setIsScanning] = useState(false);
  // An iPhone's Home Screen app shares nothing with Safari, so a code used here would be lost to it.
  const [isInSafari, setIsInSafari] = useState(platform === 'iphone' && !isInstalled() && !status?.isPaired);

  async function pair(code: string) {
    setIsPending(true);
    setProblem(undefined);
    try {
      await pairWithCode(code);
    } catch (error) {
      const answer = error instanceof ApiError && error.status > 0 ? error : undefined;
      setProblem(answer ? (answer.fields.code ?? answer.message) : t('pairing.problems.noAnswer'));
      if (answer) pairing.update({ linkCode: null });
    }
    setIsPending(false);
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    void pair(linkCode ?? typed);
  }

  function stopScanning(why?: string) {
    setIsScanning(false);
    setProblem(why);
  }

  function takeScan(text: string) {
    const link = readPairingLink(text);
    if (link?.origin !== location.origin) return stopScanning(t('pairing.problems.otherCode'));
    stopScanning();
    pairing.update({ linkCode: link.code });
    void pair(link.code);
  }

  const heading = (
    <>
      <h1>{t(status?.isRevoked ? 'pairing.revoked.title' : 'pairing.title')}</h1>
      {status?.isRevoked && <p>{t('pairing.revoked.hint')}</p>}
    </>
  );

  if (isInSafari) {
    return (
      <section className="card stack">
        {heading}
        <ol className="steps">
          <li>{t('driver.install.iphone')}</li>
          <li>{t('pairing.safari.thenPair')}</li>
        </ol>
        <button type="button" className="button" onClick={() => setIsInSafari(false)}>
          {t('pairing.safari.stay')}
        </button>
      </section>
    );
  }

  if (isScanning) {
    return (
      <section className="card stack">
        <h1>{t('pairing.scanning')}</h1>
        <Scanner onScan={takeScan} onFailure={() => stopScanning(t('pairing.problems.noCamera'))} />
        <button type="button" className="button" onClick={() => stopScanning()}>
          {t('pairing.typeInstead')}
        </button>
      </section>
    );
  }

  return (
    <form className="card stack" onSubmit={submit}>
      {heading}
      {linkCode ? (
        <p>{t('pairing.scanned')}</p>
      ) : (
        <>
          {!status?.isRevoked && <p>{t('pairing.hint')}</p>}
          <button type="button" className="button strong" disabled={isPending} onClick={() => setIsScanning(true)}>
            <IconQrcode />
            {t('pairing.scan')}
          </button>
          <Field
            label={t('pairing.code')}
            className="pairing-code"
            autoCapitalize="characters"
            autoCorrect="off"
            spellCheck={false}
            required
            value={typed}
            onChange={setTyped}
          />
        </>
      )}
      <Problem text={problem} />
      <button className="button primary" disabled={isPending}>
        {t(isPending ? 'pairing.pairing' : 'pairing.pair')}
      </button>
    </form>
  );
}
