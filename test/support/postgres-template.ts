// Vitest's global setup. It migrates one PostgreSQL database, which the tests then copy.
import type { TestProject } from 'vitest/node';
import { openDatabase } from '../../src/store/db/database.ts';
import { createDatabase, POSTGRES } from './postgres.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    postgresTemplate: string;
  }
}

export default async function createTemplate(project: TestProject) {
  if (!POSTGRES) return undefined;
  const { name, url, drop } = await createDatabase(POSTGRES);
  await (await openDatabase(url)).close();
  project.provide('postgresTemplate', name);
  return drop;
}
