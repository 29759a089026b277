// The worker that runs a JavaScript program.
import { Unavailable } from "../unavailable.js";
import * as host from "../worker/host.js";

host.serve(async () => {
  throw new Unavailable("crash", "JavaScript programs cannot run yet");
});
