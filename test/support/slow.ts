/** Whether to run the long form of a test that has two. .ci/release sets TEST_SLOW. */
export const SLOW = Boolean(process.env.TEST_SLOW);
