import { useState, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '#common/api-error.ts';
import { platform } from '../device/installation.ts';
import { PairForm } from '../pairing/pair-form.tsx';
import { Field, Problem } from '../parts/fields.tsx';
import { LanguageSwitch } from '../parts/language-switch.tsx';
import { RescueButton } from '../parts/rescue-button.tsx';
import { SetUpBanner } from '../parts/set-up-banner.tsx';
import { checkPairing, mustPair, pairing } from '../state/pairing.ts';
import { phone } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { signIn } from '../state/session.ts';

export function SignInScreen() {
  const { t } = useTranslation();
  const { unsent } = phone.useState();
  const { status, linkCode } = pairing.useState();
  const [prefersCode, setPrefersCode] = useState(false);
  const usesCode = mustPair(status) || linkCode !== null || prefersCode;

  function switchForm() {
    setPrefersCode(!usesCode);
    pairing.update({ linkCode: null });
  }

  return (
    <main className="page">
      <header className="spread">
        <p className="brand">{t('common.appName')}</p>
        <LanguageSwitch />
      </header>
      {/* On an iPhone, the pairing form gives the steps itself. */}
      <SetUpBanner withSteps={!usesCode || platform !== 'iphone'} />
      {!status && <p className="empty">{t('common.loading')}</p>}
      {status && (usesCode ? <PairForm /> : <PasswordForm />)}
      {status && !mustPair(status) && (status.isPaired || usesCode) && (
        <button type="button" className="button" onClick={switchForm}>
          {t(usesCode ? 'pairing.usePassword' : 'pairing.useCode')}
        </button>
      )}
      {unsent.length > 0 && (
        <section className="card stack">
          <strong>{t(mustPair(status) ? 'pairing.unsent' : 'driver.signIn.unsent', { count: unsent.length })}</strong>
          <RescueButton />
        </section>
      )}
      <button type="button" className="button" onClick={() => openScreen('phone')}>
        {t('driver.check.title')}
      </button>
    </main>
  );
}

function PasswordForm() {
  const { t } = useTranslation();
  const { sessionExpired } = phone.useState();
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isPending, setIsPending] = useState(false);

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    setIsPending(true);
    setProblem(undefined);
    try {
      await signIn(username, password);
    } catch (error) {
      if (error instanceof ApiError && error.code === 'not_paired') await checkPairing();
      setProblem(error instanceof ApiError ? error.message : t('common.connectionError'));
    }
    setIsPending(false);
  }

  return (
    <form className="card stack" onSubmit={submit}>
      <h1>{t('driver.signIn.title')}</h1>
      {sessionExpired && <p>{t('driver.signIn.expired')}</p>}
      <Field
        label={t('auth.phone')}
        type="tel"
        autoComplete="username"
        required
        value={username}
        onChange={setUsername}
      />
      <Field
        label={t('auth.password')}
        type="password"
        autoComplete="current-password"
        required
        value={password}
        onChange={setPassword}
      />
      <Problem text={problem} />
      <button className="button primary" disabled={isPending}>
        {t(isPending ? 'auth.signingIn' : 'auth.signIn')}
      </button>
    </form>
  );
}
