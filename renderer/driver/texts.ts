// Only what the phone shows: the office's texts would add to every first load.
import enCommon from '#shared/locales/en/common.json';
import enAlerts from '#shared/locales/en/dispatch/alerts.json';
import enStopNews from '#shared/locales/en/dispatch/stop-news.json';
import enDriverBoxes from '#shared/locales/en/driver-boxes.json';
import enDriverInspection from '#shared/locales/en/driver-inspection.json';
import enDriverProof from '#shared/locales/en/driver-proof.json';
import enDriverYard from '#shared/locales/en/driver-yard.json';
import enDriver from '#shared/locales/en/driver.json';
import enErrors from '#shared/locales/en/errors.json';
import enAuth from '#shared/locales/en/platform/auth.json';
import enPairing from '#shared/locales/en/platform/pairing.json';
import enValidation from '#shared/locales/en/validation.json';
import esCommon from '#shared/locales/es/common.json';
import esAlerts from '#shared/locales/es/dispatch/alerts.json';
import esStopNews from '#shared/locales/es/dispatch/stop-news.json';
import esDriverBoxes from '#shared/locales/es/driver-boxes.json';
import esDriverInspection from '#shared/locales/es/driver-inspection.json';
import esDriverProof from '#shared/locales/es/driver-proof.json';
import esDriverYard from '#shared/locales/es/driver-yard.json';
import esDriver from '#shared/locales/es/driver.json';
import esErrors from '#shared/locales/es/errors.json';
import esAuth from '#shared/locales/es/platform/auth.json';
import esPairing from '#shared/locales/es/platform/pairing.json';
import esValidation from '#shared/locales/es/validation.json';

export const texts = {
  en: {
    alerts: enAlerts,
    auth: enAuth,
    common: enCommon,
    driver: enDriver,
    driverBoxes: enDriverBoxes,
    driverYard: enDriverYard,
    driverInspection: enDriverInspection,
    driverProof: enDriverProof,
    errors: enErrors,
    pairing: enPairing,
    stopNews: enStopNews,
    validation: enValidation,
  },
  es: {
    alerts: esAlerts,
    auth: esAuth,
    common: esCommon,
    driver: esDriver,
    driverBoxes: esDriverBoxes,
    driverYard: esDriverYard,
    driverInspection: esDriverInspection,
    driverProof: esDriverProof,
    errors: esErrors,
    pairing: esPairing,
    stopNews: esStopNews,
    validation: esValidation,
  },
};
