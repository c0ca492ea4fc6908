/** The device's clock, which may be wrong. Unlike `performance.now`, it runs on while the device sleeps. */
export const browserNow = (): number => Date.now();
