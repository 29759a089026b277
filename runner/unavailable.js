/** Why a process cannot run. See `Obstacle` in protocol.rs. */
export class Unavailable extends Error {
  /**
   * @param {"browser" | "policy" | "download" | "crash"} cause
   * @param {string} detail
   */
  constructor(cause, detail) {
    super(detail, { cause });
  }

  /** Any other error is a crash. */
  static outputOf(error) {
    const cause = error instanceof Unavailable ? error.cause : "crash";
    return { unavailable: { cause, detail: String(error?.message ?? error) } };
  }
}
