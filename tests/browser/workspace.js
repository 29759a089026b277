// Operates the workspace as a user does.
import { expect } from "@playwright/test";

export class Workspace {
  /** `scope` is the page, or the locator of a widget. */
  constructor(scope) {
    this.region = scope.getByRole("region", { name: "Workspace", exact: true });
    this.editor = this.region.getByRole("textbox", { name: "Source code" });
    this.arguments = this.region.getByRole("textbox", { name: "Arguments" });
    this.console = this.region.getByRole("region", { name: "Console" });
    this.processes = this.region.getByRole("list", { name: "Processes" }).getByRole("listitem");
  }

  button(name) {
    return this.region.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.region.getByRole("tab", { name, exact: true });
  }

  /** A running process by its label, such as "worker.py 2". */
  process(label) {
    return this.region.getByRole("listitem", { name: label, exact: true });
  }

  async menu(item) {
    await this.button("More for programs").click();
    await this.button(item).click();
  }

  /** Replaces the open tab's text. */
  async write(source) {
    await this.editor.press("ControlOrMeta+a");
    await this.editor.evaluate((editor, text) => {
      const paste = new Event("paste", { bubbles: true, cancelable: true });
      editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
    }, source);
  }

  /** Adds a program in the language of its name's extension. */
  async add(name, source) {
    await expect(this.region).toBeVisible();
    if (await this.region.getByRole("tab").count()) await this.button("Add a program").click();
    await this.button(name.endsWith(".py") ? "New Python program" : "New JavaScript program").click();
    await expect(this.editor).toBeFocused({ timeout: 30_000 });
    await this.write(source);
    await this.menu("Rename");
    await this.region.getByLabel("Name of the program").fill(name);
    await this.region.getByLabel("Name of the program").press("Enter");
    await expect(this.tab(name)).toBeVisible();
  }

  /** Starts the program, also if it is running already. */
  async run(name, commandLine) {
    await this.tab(name).click();
    await expect(this.tab(name)).toHaveAttribute("aria-selected", "true");
    if (commandLine !== undefined) await this.arguments.fill(commandLine);
    await this.region.getByRole("button", { name: /^Run( another)?$/ }).click();
  }

  async stop(label) {
    await this.process(label).getByRole("button", { name: "Stop" }).click();
  }

  async kill(label) {
    await this.process(label).getByRole("button", { name: "Kill" }).click();
  }
}
