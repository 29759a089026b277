import { defineConfig } from "@playwright/test";

// The page is served from a subfolder, to show that dist/ works from any.
const port = process.env.PORT ?? 8123;
const address = `http://127.0.0.1:${port}`;

export default defineConfig({
  workers: 1,
  reporter: "list",
  timeout: 60_000,
  use: {
    baseURL: `${address}/dist/`,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    },
  },
  projects: [
    { name: "tests", testDir: "tests/browser" },
    { name: "bench", testDir: "benches" },
  ],
  webServer: { command: `npx sirv . --dev --quiet --host 127.0.0.1 --port ${port}`, url: `${address}/dist/` },
});
