import { closeWithTeams } from '../test/support/statements.ts';
import { DIALECTS, withRig } from './rig.ts';
import { costRow, duration, figure, type Row } from './row.ts';

export async function* teamRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS) {
    const close = (players: number) => withRig('Discord', dialect, ({ url }) => closeWithTeams(url, players));
    const [many, few] = [await close(5000), await close(8)];
    const work = `Statements to close a puzzle of 5,000 players in eight teams (${duration(many.ms)}), against 8 players: ${dialect}`;
    yield costRow(work, many.statements, few.statements, 1, figure);
  }
}
