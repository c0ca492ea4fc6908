import { Bench } from 'tinybench';

/** One line of the benchmark's table. */
export interface Row {
  work: string;
  measured: string;
  baseline: string;
  ratio: string;
  goal: string;
  met: boolean;
}

/** The median milliseconds that a task takes, over a second of runs after warming up. */
export async function time(task: () => unknown): Promise<number> {
  const bench = new Bench({ time: 1000, iterations: 3, warmupIterations: 1, throws: true }).add('task', task);
  const result = (await bench.run())[0]?.result;
  if (result?.state !== 'completed') throw new Error('The benchmark did not complete.');
  return result.latency.p50;
}

export const percentile = (values: number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;

export const median = (values: number[]): number => percentile(values, 50);

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Three significant figures. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${figure(milliseconds / 1000)} s`;
  if (milliseconds >= 1) return `${figure(milliseconds)} ms`;
  if (milliseconds >= 0.001) return `${figure(milliseconds * 1000)} µs`;
  return `${figure(milliseconds * 1e6)} ns`;
}

/** A row for work that should be at least `goal` times as fast as its baseline. Times are in milliseconds. */
export function speedRow(work: string, measured: number, baseline: number, goal: number): Row {
  const speedUp = baseline / measured;
  return {
    work,
    measured: duration(measured),
    baseline: duration(baseline),
    ratio: `${figure(speedUp)}× as fast`,
    goal: goal === 1 ? 'no slower' : `${figure(goal)}× as fast`,
    met: speedUp >= goal,
  };
}

export const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`;

/** A row for a cost that should be at most `goal` times its baseline. */
export function costRow(work: string, measured: number, baseline: number, goal: number, show = duration): Row {
  return {
    work,
    measured: show(measured),
    baseline: show(baseline),
    ratio: `${figure(measured / baseline)}×`,
    goal: `at most ${goal}×`,
    met: measured / baseline <= goal,
  };
}
