const MEGABYTE = 1024 * 1024;

/** Every limit the manual states. */
export const limits = {
  jsonBodyBytes: MEGABYTE,
  nameLength: 300,
  noteLength: 10_000,
  fileBytes: 25 * MEGABYTE,
  photoPixels: 100_000_000,
  filesPerJob: 200,
  extrasPerJob: 100,
  signaturesPerJob: 20,
  signatureTermsLength: 1500,
  /** Visits, photos and signatures together, in one PDF for a damage claim. */
  claimEntries: 200,
  extraQuantity: 999,
  /** How long after a fee's price has changed a phone may still charge the old one. */
  toldPriceDays: 14,
  importBytes: 20 * MEGABYTE,
  importRows: 100_000,
  listRows: 1000,
  /** What one plan takes. */
  planStops: 600,
  planDrivers: 100,
  amountCents: 1_000_000 * 100,
  weightTons: 40,
  minPasswordLength: 6,
} as const;

export const inMegabytes = (bytes: number) => Math.round(bytes / MEGABYTE);
