// The same cases on every run. To search further: FUZZ_SEED=2 FUZZ_TIMES=100 npx vitest run test/fuzz --testTimeout 0

const { FUZZ_SEED = 1, FUZZ_TIMES = 1 } = process.env;

export const runs = (usual: number) => ({ seed: Number(FUZZ_SEED), numRuns: usual * Number(FUZZ_TIMES) });
