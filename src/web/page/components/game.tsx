import { useLayoutEffect, useState } from 'preact/hooks';
import type { Today } from '../../calls.ts';
import { drawers, state } from '../state.ts';
import { Board } from './board/board.tsx';
import { Dialogs } from './dialogs/dialogs.tsx';
import { Heading, Progress } from './heading.tsx';
import { Message } from './message.tsx';
import { Panel } from './panel/panel.tsx';
import { Shelf } from './shelf.tsx';
import { Theme } from './theme.tsx';
import { Tools } from './tools.tsx';

export const Game = ({ today }: { today: Today }) => (
  <main class="game">
    <Heading today={today} />
    <div class="table" inert={state.isSheetOpen}>
      <Progress today={today} />
      <Theme view={today.view} />
      <Play today={today} />
      <Shelf today={today} />
      <Tools today={today} />
    </div>
    <Panel today={today} />
    <Dialogs today={today} />
  </main>
);

/** The message and the board, which are all that a change to the draft redraws. */
function Play({ today }: { today: Today }) {
  const [, setDraws] = useState(0);
  useLayoutEffect(() => {
    drawers.play = () => setDraws((draws) => draws + 1);
  }, []);
  return (
    <div class="play">
      <Message today={today} />
      <Board today={today} />
    </div>
  );
}
