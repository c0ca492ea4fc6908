import { readdirSync, readFileSync } from 'node:fs';

/** Packages differ in whether the name of the file is in capitals. */
function licenceFileOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((one) => one.toUpperCase() === 'LICENSE');
  if (!file) throw new Error(`The package ${name} has no licence file`);
  return `node_modules/${name}/${file}`;
}

/** The notices that must travel with a bundle of these packages. */
export const licencesOf = (packages: string[]): string =>
  packages.map((name) => `${name}\n\n${readFileSync(licenceFileOf(name), 'utf8')}`).join('\n\n');
