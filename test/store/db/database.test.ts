import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refuseMisnamedFile } from '../../../src/store/db/database.ts';
import { tempFolder } from '../../support/folders.ts';

test.each([
  ['host=db password=secret', 'host=…'],
  ['Server=db;Password=secret', 'Server=…'],
  ['wordtrail:secret@db', 'wordtrail:…'],
  ['my-db:5432', 'my-db:5432'],
  ['"game.db"', '"game.db"'],
])('a file that 1.0.0 made from the setting %s is named as %s', (name, shown) => {
  const folder = tempFolder();
  writeFileSync(join(folder, name), '');
  const refusing = () => refuseMisnamedFile(join(folder, name));
  expect(refusing).toThrow(`can no longer name the file ${join(folder, shown)}. If your game`);
  expect(refusing).not.toThrow('secret');
});
