import { readFileSync } from 'node:fs';

/** The notices that must travel with a bundle of these packages. */
export const licencesOf = (packages: string[]): string =>
  packages.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`).join('\n\n');
