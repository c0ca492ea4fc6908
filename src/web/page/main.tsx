import { render } from 'preact';
import type { Today } from '../calls.ts';
import { Board } from './components/board.tsx';
import { GameOff, Loading, NoLink } from './components/boardless.tsx';
import { Heading } from './components/heading.tsx';
import { Welcome } from './components/help.tsx';
import { Message } from './components/message.tsx';
import { Panel } from './components/panel.tsx';
import { Theme } from './components/theme.tsx';
import { Tools } from './components/tools.tsx';
import { showFirstLanguage } from './language.ts';
import { token } from './link.ts';
import { startPolling } from './polling.ts';
import { say } from './say.ts';
import { startDrawing, state } from './state.ts';
import { restoreUnsent } from './unsent-words.ts';

const Game = ({ today }: { today: Today }) => (
  <main class="game">
    <Heading today={today} />
    <Theme view={today.view} />
    <Message view={today.view} />
    <Board today={today} />
    <Tools today={today} />
    <Panel today={today} />
    <Welcome hasTheme={today.view.theme !== undefined} />
  </main>
);

function Page() {
  if (!token) return <NoLink heading={say.page.noLink.missing} />;
  if (state.connection === 'dead-link') return <NoLink heading={say.page.noLink.dead} />;
  if (state.connection === 'game-off') return <GameOff />;
  return state.today ? <Game today={state.today} /> : <Loading />;
}

void showFirstLanguage().then(() => {
  startDrawing(() => render(<Page />, document.body));
  if (!token) return;
  restoreUnsent();
  startPolling();
});
