/** Whether to run the long form of a test that has two. .ci/release sets TEST_SLOW. */
export const SLOW = Boolean(process.env.TEST_SLOW);

/** Rows for `test.each` that repeat a quicker row with another screen, hand or language. */
export const ifSlow = <const Row>(...rows: Row[]): Row[] => (SLOW ? rows : []);
