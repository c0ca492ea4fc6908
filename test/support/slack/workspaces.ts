// Who is who: workspaces, organisations, their members, and the app's installations in them.
import { randomUUID } from 'node:crypto';
import { refuse } from './refusal.ts';

export const APP = {
  id: 'A1',
  botId: 'B1',
  botUserId: 'UBOT',
  token: 'xapp-stand-in',
  clientId: 'stand-in-client',
  clientSecret: 'stand-in-secret',
};
export const HOME_TEAM = 'T1';
const MINIMUM_SCOPES = ['commands', 'chat:write', 'files:write', 'users:read'];

/** Where the app is installed: one workspace, or a whole Enterprise Grid organisation. */
export type Grant = ({ team: string; enterprise?: never } | { enterprise: string; team?: never }) & {
  scopes?: string[];
  /** The app has token rotation on. */
  rotates?: boolean;
};

export interface Installation {
  /** The workspace's id, or the organisation's. */
  owner: string;
  orgWide: boolean;
  token: string;
  scopes: string[];
  revoked: boolean;
}

export interface UserFields {
  team?: string;
  profile?: { display_name?: string; real_name?: string };
  tz?: string;
  is_admin?: boolean;
  is_owner?: boolean;
  is_restricted?: boolean;
  is_stranger?: boolean;
  deleted?: boolean;
}

interface User {
  team: string;
  fields: Omit<UserFields, 'team'>;
  /** Other workspaces in whose channels this person has turned up, as through Slack Connect. */
  guestOf: Set<string>;
}

const globalIdOf = (id: string) => `W${id.slice(1)}`;

export class Workspaces {
  readonly #enterprises = new Map<string, string>();
  readonly #byToken = new Map<string, Installation>();
  readonly #byOwner = new Map<string, Installation>();
  readonly #codes = new Map<string, Grant>();
  readonly #users = new Map<string, User>();
  /** Workspaces that their organisation's install no longer reaches. */
  readonly withoutAccess = new Set<string>();
  /** The id that each migrated person has in the organisation, by the id that they had before. */
  readonly globalIds = new Map<string, string>();
  /** The app's User ID Translation setting, with which Slack goes on showing it the old ids. */
  translatesIds = false;

  joinEnterprise(team: string, enterprise: string): void {
    this.#enterprises.set(team, enterprise);
  }

  /** The workspace joins an organisation, and each of its members gets a new id. */
  migrate(team: string, enterprise: string): void {
    this.joinEnterprise(team, enterprise);
    for (const [id, user] of [...this.#users].filter(([, user]) => user.team === team)) {
      this.globalIds.set(id, globalIdOf(id));
      this.#users.set(globalIdOf(id), user);
    }
  }

  /** The id by which payloads and answers name a person. */
  shownId(id: string): string {
    return this.translatesIds ? this.localId(id) : (this.globalIds.get(id) ?? id);
  }

  localId(id: string): string {
    return [...this.globalIds].find(([, global]) => global === id)?.[0] ?? id;
  }

  /** The workspaces that an organisation's install reaches. */
  teamsOf(enterprise: string): string[] {
    return [...this.#enterprises.keys()].filter((team) => this.covers(enterprise, team));
  }

  /** Installing again keeps the token, unless it was revoked or rotates. */
  install({ team, enterprise, scopes = MINIMUM_SCOPES, rotates }: Grant): Installation {
    const owner = team ?? enterprise;
    const earlier = this.#byOwner.get(owner);
    const newToken = `${rotates ? 'xoxe.' : ''}xoxb-${owner}-${randomUUID()}`;
    const token = earlier && !earlier.revoked && !rotates ? earlier.token : newToken;
    const installation = { owner, orgWide: !team, token, scopes, revoked: false };
    this.#byOwner.set(owner, installation);
    this.#byToken.set(token, installation);
    return installation;
  }

  uninstall(owner: string): void {
    const installation = this.#byOwner.get(owner);
    if (!installation) throw new Error(`the app is not installed in ${owner}`);
    installation.revoked = true;
  }

  grant(grant: Grant): string {
    const code = randomUUID();
    this.#codes.set(code, grant);
    return code;
  }

  redeem(code: string): Installation {
    const grant = this.#codes.get(code) ?? refuse('invalid_code');
    this.#codes.delete(code);
    return this.install(grant);
  }

  installation(token = ''): Installation | undefined {
    return this.#byToken.get(token);
  }

  /** The organisation that a workspace is in, and whether its payloads come through an org-wide install. */
  organisation(team: string): { enterprise?: string; orgWide: boolean } {
    const enterprise = this.#enterprises.get(team);
    return { enterprise, orgWide: enterprise !== undefined && this.#byOwner.has(enterprise) };
  }

  /** Whether an installation in `owner` reaches what belongs to `team`. */
  covers(owner: string, team: string): boolean {
    return owner === team || (owner === this.#enterprises.get(team) && !this.withoutAccess.has(team));
  }

  addUser(id: string, { team = HOME_TEAM, ...fields }: UserFields): User {
    const user = { team, fields, guestOf: this.#users.get(id)?.guestOf ?? new Set<string>() };
    this.#users.set(id, user);
    return user;
  }

  deactivate(id: string): void {
    (this.#users.get(id) ?? refuse('user_not_found')).fields.deleted = true;
  }

  /** Notes that someone acted in `team`, and returns their own workspace. A newcomer belongs to `home`. */
  meet(id: string, team: string, home = team): string {
    const user = this.#users.get(id) ?? this.addUser(id, { team: home });
    if (user.team !== team) user.guestOf.add(team);
    return user.team;
  }

  userInfo({ owner }: Installation, id: string) {
    const { team, fields, guestOf } = this.#users.get(id) ?? refuse('user_not_found');
    const enterprise = this.#enterprises.get(team);
    const colleague = this.covers(owner, team) || (enterprise !== undefined && this.covers(enterprise, owner));
    if (!colleague && ![...guestOf].some((host) => this.covers(owner, host))) refuse('user_not_found');
    const profile = { display_name: '', real_name: `User ${id}`, ...fields.profile };
    return {
      id: this.shownId(id),
      team_id: team,
      name: id.toLowerCase(),
      real_name: profile.real_name,
      tz: 'UTC',
      deleted: false,
      is_admin: false,
      is_owner: false,
      is_restricted: false,
      is_stranger: !colleague,
      enterprise_user: enterprise && { id, enterprise_id: enterprise, is_admin: false, is_owner: false, teams: [team] },
      ...fields,
      profile,
    };
  }
}
