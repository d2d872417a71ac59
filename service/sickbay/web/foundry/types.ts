// What the module adds to Foundry's types, and its names for the service's. This file is not in the zip.

import type { components } from "sickbay-api";

export type Schemas = components["schemas"];

export type Character = Schemas["CharacterForm"] & { id: string };
export type Block = Schemas["ReportBlock"];
export type Message = Schemas["Message"];
export type Waiting = Required<Schemas["Awaiting"]> & { next: Request };
export type Status = Required<Schemas["StatusAnswer"]>;

/** The part of /v1/rules that the module reads. The spec gives a table's rows no type. */
export interface Rules {
  procedures: { "low-passage": { tables: { revivals: { rows: Record<string, { title: string }> } } } };
}

/** The body of any rolled call. Each procedure takes only some of these fields. */
export interface Request extends Partial<Schemas["VoyageRequest"]>, Pick<Schemas["RecoveryRequest"], "surgery"> {
  characters: Character[];
}

/** What every finished call has in common. */
export interface Answer {
  seed: string;
  onward: Omit<Schemas["Onward"], "characters"> & { characters: Character[] };
  next?: Request | null;
  left_frozen?: string[];
  report: Block[];
  messages: Message[];
}

/** A request, and the path under /v1 that takes it. */
export interface Call {
  procedure: string;
  request: Request;
}

/** A call that the referee has asked for. */
export interface Turn extends Call {
  continuesJourney: boolean;
  playersRoll: boolean;
}

/** A control of the referee's form: a drop-down if it has options, a tick box if its value is a boolean, or else text. */
export interface Field {
  name: string;
  label: string;
  /** What it shows until the referee changes it. */
  value?: string | boolean | null;
  /** What the referee has changed it to. */
  entered?: string | boolean;
  /** Labels, by value. */
  options?: Record<string, string>;
}

/** A field that belongs to one procedure. `enter` writes its value into the request. */
export interface RequestField extends Field {
  enter(request: Request, value: string | boolean): void;
}

/** One way to go on with a voyage or misjump. */
export interface Step {
  label: string;
  notes?: string[];
  fields: RequestField[];
  /** Completes the request once the fields have been entered in it, or throws an Error for the referee. */
  finish?(request: Request): void;
}

export interface Procedure {
  label: string;
  /** What a new request begins with. */
  start?: object;
  fields(people: Character[]): RequestField[];
  /** Only for a procedure that is played by steps, each answer giving the next request. */
  steps?(request: Request, people: Character[]): Record<string, Step>;
  /** Whether the crew stays as it was, as after one person's task. Otherwise it becomes those who took part. */
  keepsCrew?: boolean;
}

/** A person whose token is selected. Only an unlinked token has the `uuid`. */
export type Selected = { id: string; name: string; uuid?: string };

/** The UUIDs of unlinked tokens, by the person's id. */
export type Tokens = Record<string, string>;

export interface Campaign {
  version: 3;
  /** Marks the damage that this game has put on sheets, where players can read it. So it is not the seed. */
  id: string;
  /** The seed of the next new call. */
  seed?: string;
  rulings: Schemas["RulingsForm"];
  /** The medical record of everyone who has taken part. */
  characters: Character[];
  tokens: Tokens;
  /** The ids of those who took part last. */
  aboard: string[];
  playersRoll: boolean;
  /** The next step of a voyage or misjump. */
  journey: Call | null;
  /** A roll that was begun and is not yet in chat, with the dice that players have thrown for it. */
  unfinished: Turn | null;
}

/** A game in any format. The first had no `tokens`. */
export type StoredCampaign = Omit<Campaign, "version" | "tokens"> & { version: number; tokens?: Tokens };

/** What the referee's browser keeps. */
export interface Saved {
  campaign: Campaign;
  /** What Undo goes back to. */
  before: Campaign | null;
  /** The last roll, in the words for the referee. */
  report: Block[];
}

/** All that a player's browser is told when it is asked for a roll. */
export interface Prompt {
  name: string;
  text: string;
  dice: string;
}

/** A place where a sheet keeps damage: a characteristic, or a pool of hits. */
export interface Track {
  /** For STR, DEX and END, the service's name for the score. */
  name: string;
  /** The path of its damage in the actor. */
  path: string;
  /** The further damage that would use it up. */
  left: number;
}

export interface Mgt2eActor {
  setEffect(status: string, isOn: boolean, isOverlay: boolean, isLocked: boolean, style: string): Promise<boolean>;
}

declare global {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "sickbay.address": string;
    [key: `sickbay.game-${string}`]: string;
    [key: `sickbay.misjump-${string}`]: string;
    /** Foundry 14's name for `core.rollMode`. The types describe Foundry 13. */
    "core.messageMode": string;
    "twodsix.lifebloodInsteadOfCharacteristics": boolean;
    "twodsix.showLifebloodStamina": boolean;
  }

  interface FlagConfig {
    Actor: { sickbay: { applied: { record: string; damage: number; tracks?: Record<string, number> } } };
  }

  namespace CONFIG {
    interface Queries {
      "sickbay.roll": (prompt: Prompt) => Promise<number[] | null>;
    }
  }
}
