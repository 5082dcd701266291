/** The seeds that a model test runs: its own few, `MODEL_SEEDS=1000` for that many, or `MODEL_SEED=417` for that one. */
export function modelSeeds(usualCount) {
  const { MODEL_SEED, MODEL_SEEDS = usualCount } = process.env;
  return MODEL_SEED ? [Number(MODEL_SEED)] : Array.from({ length: Number(MODEL_SEEDS) }, (_, index) => index + 1);
}
