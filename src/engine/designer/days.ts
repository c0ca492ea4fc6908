import { type DesignOptions, design } from './designer.ts';
import { themeMemory } from './rotation.ts';
import { KEYSTONE_MEMORY, TARGET_MEMORY } from './rules.ts';
import type { Board } from './solver.ts';

/** Designs the boards that one channel would get on consecutive days. The first day uses `seed` unchanged. */
export function* designDays(days: number, options: Pick<DesignOptions, 'language' | 'size' | 'seed'>) {
  const { seed } = options;
  let recent: Board[] = [];
  for (let day = 0; day < days; day++) {
    const board = design({
      ...options,
      seed: seed === undefined || day === 0 ? seed : `${seed} ${day}`,
      recentThemes: recent.flatMap(({ theme }) => theme?.title ?? []),
      recentKeystones: recent.slice(-KEYSTONE_MEMORY).flatMap(({ keystone }) => keystone ?? []),
      recentTargets: recent.slice(-TARGET_MEMORY).flatMap(({ targets }) => targets),
    });
    recent = [...recent, board].slice(-themeMemory(options.language ?? 'en'));
    yield board;
  }
}
