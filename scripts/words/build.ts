import { writeFileSync } from 'node:fs';
import { buildDictionary } from './dictionary.ts';
import { dataFile } from './files.ts';

for (const [name, text] of Object.entries(buildDictionary())) {
  writeFileSync(dataFile(name), text);
  console.log(`data/${name}: ${text.split('\n').length - 1} lines, ${Buffer.byteLength(text)} bytes`);
}
