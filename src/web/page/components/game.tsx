import type { Today } from '../../calls.ts';
import { Board } from './board.tsx';
import { Heading } from './heading.tsx';
import { Welcome } from './help.tsx';
import { Message } from './message.tsx';
import { Panel } from './panel.tsx';
import { Tools } from './tools.tsx';

export const Game = ({ today }: { today: Today }) => (
  <main class="game">
    <Heading today={today} />
    <Message view={today.view} />
    <Board today={today} />
    <Tools today={today} />
    <Panel today={today} />
    <Welcome />
  </main>
);
