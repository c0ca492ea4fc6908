// Builds every language's dictionary, or those that are named: `npm run words -- es`.
import { writeFileSync } from 'node:fs';
import { LANGUAGES } from '../../src/engine/words/languages.ts';
import { dataFile } from './files.ts';

const named = process.argv.slice(2);

for (const language of LANGUAGES.filter((language) => named.length === 0 || named.includes(language))) {
  const { buildDictionary }: { buildDictionary(): Record<string, string> } = await import(
    `./${language}/dictionary.ts`
  );
  for (const [name, text] of Object.entries(buildDictionary())) {
    writeFileSync(dataFile(name), text);
    console.log(`data/${name}: ${text.split('\n').length - 1} lines, ${Buffer.byteLength(text)} bytes`);
  }
}
