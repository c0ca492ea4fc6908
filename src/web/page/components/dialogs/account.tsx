// Who this browser plays as: its channels, a link for another browser, and signing out.
import { useState } from 'preact/hooks';
import type { Today } from '../../../calls.ts';
import { isRefused, newId, post } from '../../requests.ts';
import { say } from '../../say.ts';
import { channelOf, platformOf, signOut, switchChannel } from '../../sign-in.ts';
import { state } from '../../state.ts';
import { Button } from '../parts/button.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Dialog } from './dialog.tsx';

export function Account({ today: { name } }: { today: Today }) {
  const words = say.page.signIn;
  const { signIn, signIns } = state;
  const [link, setLink] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const isRemembered = signIns.some(({ key }) => key === signIn?.key);

  async function makeLink() {
    const reply = await post('link', { id: newId() });
    setFailure(isRefused(reply) ? reply.message : undefined);
    if (!isRefused(reply)) setLink(`${location.origin}${location.pathname}#${reply.token}`);
  }
  return (
    <Dialog heading={words.account} class="account">
      <p class="who">
        <strong>
          <bdi translate={false}>{say.page.scores.name(name)}</bdi>
        </strong>{' '}
        {signIn && <bdi translate={false}>{channelOf(signIn)}</bdi>}
      </p>
      <p class="note">{isRemembered ? words.lasts : words.notRemembered}</p>
      <OtherChannels />
      <div class="actions">
        {/* Safari copies only straight after a press, so the link is made first and copied by a second press. */}
        {link ? (
          <CopyButton text={link} label={words.copyLink} isPrimary />
        ) : (
          <Button label={words.otherBrowser} icon="link" onClick={makeLink} />
        )}
        {link && <p class="note">{words.personal}</p>}
        {failure && <p role="alert">{failure}</p>}
        <SignOut />
      </div>
    </Dialog>
  );
}

export function SignOut() {
  const [failure, setFailure] = useState<string>();
  const words = say.page.signIn;
  return (
    <>
      <Button
        label={words.signOut}
        icon="signOut"
        onClick={() => signOut().then((refused) => setFailure(refused?.message))}
      />
      {state.unsent.length > 0 && <p class="note">{words.wouldLose}</p>}
      {failure && <p role="alert">{failure}</p>}
    </>
  );
}

/** A button for each other channel, or other player, that this browser is signed in to. */
export function OtherChannels() {
  const others = state.signIns.filter(({ key }) => key !== state.signIn?.key);
  if (others.length === 0) return null;
  return (
    <div class="channels">
      <p class="note">{say.page.signIn.switchTo}</p>
      {others.map((other) => (
        <button key={other.key} type="button" class="button" translate={false} onClick={() => switchChannel(other)}>
          <span>
            <bdi>{channelOf(other)}</bdi>{' '}
            <small>
              <bdi>{say.page.scores.name(other.name)}</bdi>
              {other.channelName && ` · ${platformOf(other)}`}
            </small>
          </span>
          <Icon name="forward" />
        </button>
      ))}
    </div>
  );
}
