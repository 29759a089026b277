// Puts the simulation's clock under Python. All of its clocks, `datetime` too, read these two functions.

/** SIGRTMAX, which programs hardly use. */
export const SPIN_SIGNAL = 64;
/** A program that reads the clock so often, and does nothing else, is waiting for it to move. */
const READS_OF_A_SPIN = 1000;
/** Above this power of two, differences of whole seconds on the monotonic clock are exact for days. */
const UPTIME_MS = 2 ** 20 * 1000;

export function replaceClock(pyodide) {
  // A function that Python calls from C cannot wait. A signal's handler can.
  const signal = new Int32Array(1);
  pyodide.setInterruptBuffer(signal);
  let [now, epoch, reads] = [0, Date.now(), 0];

  function read() {
    if (++reads % READS_OF_A_SPIN === 0) signal[0] = SPIN_SIGNAL;
    return now;
  }
  Date.now = () => epoch + read();
  performance.now = () => UPTIME_MS + read();

  return {
    /** @param {import("../worker/host.js").Turn} turn */
    set(turn) {
      ({ now, epoch } = turn);
      return turn;
    },
    noteProgress() {
      reads = signal[0] = 0;
    },
  };
}
