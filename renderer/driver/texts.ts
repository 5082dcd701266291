// Only what the phone shows: the office's texts would add to every first load.
import enCommon from '#shared/locales/en/common.json';
import enDriver from '#shared/locales/en/driver.json';
import enErrors from '#shared/locales/en/errors.json';
import enAuth from '#shared/locales/en/platform/auth.json';
import enValidation from '#shared/locales/en/validation.json';
import esCommon from '#shared/locales/es/common.json';
import esDriver from '#shared/locales/es/driver.json';
import esErrors from '#shared/locales/es/errors.json';
import esAuth from '#shared/locales/es/platform/auth.json';
import esValidation from '#shared/locales/es/validation.json';

export const texts = {
  en: { auth: enAuth, common: enCommon, driver: enDriver, errors: enErrors, validation: enValidation },
  es: { auth: esAuth, common: esCommon, driver: esDriver, errors: esErrors, validation: esValidation },
};
