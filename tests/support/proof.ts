export const SIGNATURE = '60,200 140,60 180,210 260,70 330,190;400,120 560,150;580,40';
export const TERMS = { en: 'We are not liable for damage to driveways.', es: 'No respondemos por daños a la entrada.' };

export const setTerms = (company, terms = {}) =>
  company.admin.ok.put('/api/signature-terms', { isOn: true, ...TERMS, ...terms });

/** What a phone records when a customer has signed. */
export const signedFields = (fields = {}) => ({
  signerName: 'Pat Peña',
  signature: SIGNATURE,
  terms: TERMS.en,
  ...fields,
});

export const sign = (person, job, fields = {}) =>
  person.ok.post(`/api/jobs/${job.id}/signatures`, signedFields(fields));
