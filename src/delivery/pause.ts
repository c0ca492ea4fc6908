/** Creates a timed pause, which ends early if the clock goes back. */
export function createPause(now: () => number) {
  let [from, until] = [0, 0];
  return {
    begin(ms: number) {
      from = now();
      until = from + ms;
    },
    isOn: () => from <= now() && now() < until,
  };
}
