/** A value of a header. It keeps its type, so 1 and "1" differ. */
export type FieldValue = string | number | boolean | null | FieldValue[] | { [name: string]: FieldValue };

/** The keys of a scenario's message, which docs/scenario.md explains. */
export interface Publication {
  /** The default exchange if left out. */
  exchange?: string;
  vhost?: string;
  key?: string;
  body?: string;
  headers?: Record<string, FieldValue>;
  priority?: number;
  persistent?: boolean;
  mandatory?: boolean;
  /** A time, such as "30s". */
  expiration?: string;
  cc?: string[];
  bcc?: string[];
  content_type?: string;
  content_encoding?: string;
  correlation_id?: string;
  reply_to?: string;
  message_id?: string;
  timestamp?: number;
  type?: string;
  user_id?: string;
  app_id?: string;
}

/** The mean and the percentiles of a duration. */
export interface Statistics {
  mean: number;
  p50: number;
  p95: number;
  p99: number;
}

export interface QueueTotals {
  ready: number;
  unacked: number;
  delayed?: number;
  dead_letters?: number;
  /** From entering the queue to the first delivery. Left out until there has been one. */
  wait_ms?: Statistics;
}

/** What `hopscope run --json` prints. */
export interface Snapshot {
  time_ms: number;
  queues: Record<string, QueueTotals>;
  consumers: Record<string, { received: number; [count: string]: number }>;
  producers: Record<string, { sent: number; [count: string]: number }>;
  lost: number;
}

/** A line of `hopscope run`. */
export interface HopscopeEvent {
  time_ms: number;
  kind:
    | "publish" | "route" | "deliver" | "work" | "done" | "reject" | "deadletter"
    | "loss" | "timeout" | "error" | "fault" | "setup" | "caption"
    // Replaces the earlier events of a jump that has too many to dispatch.
    | "skipped";
  /** In the chosen language. */
  text: string;
  /** The producer or consumer that takes part. */
  client: string | null;
  message: { number: number; exchange: string; key: string; body: string } | null;
}

/** A lesson's goal that the reader's run has just met. */
export interface HopscopeGoal {
  /** The lesson's id, if it has one. */
  lesson: string | null;
  /** Counted from 1. */
  goal: number;
  text: string;
  /** True if that makes all of the lesson's goals. */
  solved: boolean;
}

/** Once a run has passed a limit, `step`, `seek`, `publish`, `snapshot` and `advance` throw. A seek back still works. */
export interface Run {
  play(): void;
  pause(): void;
  /** Completes one hop, or the jump to the next thing that happens, and pauses. */
  step(): void;
  /** Pauses at this virtual time, after everything that happens at that time, or throws. */
  seek(milliseconds: number): void;
  /** Throws if the exchange does not exist or the message is faulty. */
  publish(message: Publication): void;
  snapshot(): Snapshot;
}

/** Plays a scenario to its end at once, as `hopscope run --json` does. Rejects if it has no end, or has programs. */
export function run(text: string): Promise<Snapshot>;

/** The engine without a page. It begins paused. */
export interface Simulation extends Run {}
export class Simulation extends EventTarget {
  private constructor();
  static create(text?: string, options?: { lang?: string }): Promise<Simulation>;
  /** Loads a scenario, a definitions file, or a file of Kubernetes, Helm or Terraform. Returns notes on what could not be imported. Throws for a scenario with programs. */
  load(text: string): string[];
  /** While it plays, lets this much real time pass, as a widget's frames do. */
  advance(milliseconds: number): void;
  /** Frees its memory now, without waiting for garbage collection. */
  free(): void;
  addEventListener(type: "hopscope-event", listener: (event: CustomEvent<HopscopeEvent>) => void, options?: AddEventListenerOptions): void;
  addEventListener(...args: Parameters<EventTarget["addEventListener"]>): void;
}

/** The attributes of `<hopscope-sim>`, which docs/embedding.md explains. A boolean one is true by being there. */
export interface HopscopeSimAttributes {
  lesson?: string;
  example?: string;
  src?: string;
  link?: string;
  /** Tells the example's story: a few captions, with Previous and Next. */
  story?: boolean;
  autoplay?: boolean;
  loop?: boolean;
  speed?: number | string;
  editable?: boolean;
  controls?: string;
  theme?: "light" | "dark";
  lang?: string;
  app?: string;
}

export interface HopscopeSim extends Run {}
export class HopscopeSim extends HTMLElement {
  /** Settles when what the attributes ask for is shown, or has failed. A change makes a new one. */
  readonly ready: Promise<void>;
  /** Shows a scenario, a lesson, a course, a definitions file, or a file of Kubernetes, Helm or Terraform. A fault is shown in place, and rejects. */
  load(text: string): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "hopscope-sim": HopscopeSim;
  }
  interface GlobalEventHandlersEventMap {
    "hopscope-event": CustomEvent<HopscopeEvent>;
    "hopscope-goal": CustomEvent<HopscopeGoal>;
  }
}
