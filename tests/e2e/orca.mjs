// The screen reader Orca, on a desktop of its own with no sound. Keys go through X, so that Orca gets them first.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import puppeteer from "puppeteer-core";
import { expect } from "./app.mjs";

const FILES = {
  // Reading a new page aloud moves the focus along with the words, and would race with the test's keys.
  ".local/share/orca/orca-customizations.py":
    "import orca.debug, orca.settings\norca.debug.debugFile.reconfigure(line_buffering=True)\norca.settings.sayAllOnLoad = False\n",
  ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
  ".libao": "default_driver=null\n",
  // With no folder of services, so that nothing starts which `close` would not stop.
  "bus.conf": `<busconfig><type>session</type><listen>unix:runtime=yes</listen>
    <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`,
  "orca.log": "",
};

export class Orca {
  home = mkdtempSync(join(tmpdir(), "orca-"));
  children = [];
  heard = 0;

  env = {
    PATH: `${process.env.PATH}:/usr/libexec`,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.home}/bus`,
    ACCESSIBILITY_ENABLED: "1",
    GNOME_ACCESSIBILITY: "1",
    GSETTINGS_BACKEND: "memory",
  };

  run(command, ...args) {
    this.children.push(spawn(command, args, { env: this.env, detached: true, stdio: ["ignore", "pipe", "ignore"] }));
    return this.children.at(-1).stdout;
  }

  /** `browser` is puppeteer's name for it. */
  async open(browser, executablePath, address) {
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(this.home, name)), { recursive: true });
      writeFileSync(join(this.home, name), text);
    }
    const [display] = await once(this.run("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"), "data");
    this.env.DISPLAY = `:${Number(display)}`;
    await once(this.run("dbus-daemon", "--print-address", `--config-file=${this.home}/bus.conf`), "data");
    this.run("at-spi-bus-launcher", "--launch-immediately");
    this.run("speech-dispatcher", "--run-single", "--timeout", "0");
    execFileSync("gdbus", ["wait", "--session", "--timeout", "20", "org.a11y.Bus"], { env: this.env });
    this.run("orca", "--debug-file", join(this.home, "orca.log"));
    await this.says(/Screen reader on/);
    const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
    const args = browser === "chrome" ? ["--force-renderer-accessibility", "--disable-quic", "--window-size=1280,900", ...asRoot] : [];
    this.browser = await puppeteer.launch({ browser, executablePath, args, env: this.env, headless: false, defaultViewport: null });
    [this.page] = await this.browser.pages();
    this.xdotool("search", "--sync", "--onlyvisible", "--class", "chromium|firefox", "windowfocus", "--sync");
    await this.page.goto(address);
    await this.page.waitForSelector(".share");
    // A new window has the focus in its address bar, where a key must never go. This is the page's empty margin.
    this.xdotool("mousemove", "12", "600", "click", "1");
    await expect.poll(() => this.page.evaluate(() => document.hasFocus())).toBe(true);
  }

  xdotool(...args) {
    execFileSync("xdotool", args, { env: this.env, timeout: 20_000 });
  }

  #everything() {
    const log = readFileSync(join(this.home, "orca.log"), "utf8");
    return Array.from(log.matchAll(/SPEECH OUTPUT: '(.*?)'(?: ?voice=\w+)? ?\{/g), (line) => line[1].trim());
  }

  /** What it has said since the last key, but for that key's own name. */
  said() {
    return this.#everything().slice(this.heard).filter((words) => words !== this.key?.toLowerCase());
  }

  press(key) {
    this.key = key;
    this.heard = this.#everything().length;
    this.xdotool("key", key);
  }

  says(words) {
    return expect.poll(() => this.said().join(" | "), { timeout: 20_000 }).toMatch(words);
  }

  async close() {
    await this.browser?.close();
    for (const child of this.children.filter((child) => child.pid && child.exitCode === null)) process.kill(-child.pid, "SIGKILL");
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
