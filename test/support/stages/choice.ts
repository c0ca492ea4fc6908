// The stages that each kind of test is played on.
// TEST_STAGES=all plays every test wherever it can run. TEST_STAGES=Discord or Slack narrows each list to that platform.
import * as z from 'zod';

type Chat = 'Discord' | 'Slack';
type StageName = Chat | 'the terminal';

const chosen = z.enum(['all', 'Discord', 'Slack']).optional().parse(process.env.TEST_STAGES);

/** For what differs between Discord and Slack, such as forms, mentions and limits on messages. */
export const IN_CHAT: Chat[] = chosen && chosen !== 'all' ? [chosen] : ['Discord', 'Slack'];

/** For what differs between all three stages. */
export const EVERYWHERE: StageName[] = chosen && chosen !== 'all' ? [chosen] : [...IN_CHAT, 'the terminal'];

/** For a rule of the game, which is the same on every stage. */
export const ANYWHERE: StageName[] = chosen ? EVERYWHERE : ['the terminal'];

/** For a rule that needs buttons or edited posts, and is the same on Discord and Slack. */
export const ANY_CHAT: Chat[] = chosen ? IN_CHAT : ['Discord'];
