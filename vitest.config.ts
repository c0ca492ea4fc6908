import { defineConfig } from 'vitest/config';

// The limits only catch hangs: no test passes or fails on speed.
export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    expect: { poll: { timeout: 30_000 } },
  },
});
