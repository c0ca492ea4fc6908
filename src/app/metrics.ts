import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { Monitor } from '../chat/monitor.ts';

/** Wraps a monitor so that it also records Prometheus metrics. */
export function withMetrics(log: Monitor): { monitor: Monitor; registry: Registry } {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const acknowledgements = new Histogram({
    name: 'wordtrail_ack_seconds',
    help: 'From receiving a command to answering it. The platforms allow 3 seconds.',
    labelNames: ['platform', 'command'],
    buckets: [0.01, 0.03, 0.1, 0.3, 1, 2, 3],
    registers,
  });
  const verdicts = new Counter({
    name: 'wordtrail_verdicts_total',
    help: 'Words guessed, by verdict.',
    labelNames: ['verdict'],
    registers,
  });
  const lag = new Histogram({
    name: 'wordtrail_post_lag_seconds',
    help: "From a channel's changeover to its daily post, which waits 5 seconds for the results.",
    labelNames: ['platform'],
    buckets: [6, 10, 15, 30, 60, 120, 600, 3600],
    registers,
  });
  const failures = new Counter({
    name: 'wordtrail_failures_total',
    help: 'Faults, each of which is also logged.',
    labelNames: ['platform', 'stage'],
    registers,
  });
  const monitor: Monitor = {
    acknowledged(platform, command, ms) {
      acknowledgements.observe({ platform, command }, ms / 1000);
      log.acknowledged(platform, command, ms);
    },
    judged: (verdict) => verdicts.inc({ verdict }),
    posted(platform, lagMs) {
      lag.observe({ platform }, lagMs / 1000);
      log.posted(platform, lagMs);
    },
    removed: log.removed,
    failed(platform, stage, error) {
      failures.inc({ platform, stage });
      log.failed(platform, stage, error);
    },
  };
  return { monitor, registry };
}
