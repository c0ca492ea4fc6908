import { render } from 'preact';
import { GameOff, Loading, NoLink } from './components/boardless.tsx';
import { Game } from './components/game.tsx';
import { showFirstLanguage } from './language.ts';
import { token } from './link.ts';
import { startPolling } from './polling.ts';
import { say } from './say.ts';
import { startDrawing, state } from './state.ts';
import { restoreUnsent } from './unsent-words.ts';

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
