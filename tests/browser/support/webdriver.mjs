// A small WebDriver client, for what must hold in all three browser engines.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { IS_FULL_RUN, QUIET_CHROMIUM, chromiumPath, firefoxPath } from "./project.mjs";

const asRoot = process.getuid?.() === 0;
const ONLY_IN_FULL_RUN = !IS_FULL_RUN && "runs with --full";

export const ENGINES = {
  Chromium: {
    command: (port) => ["chromedriver", `--port=${port}`],
    capabilities: () => ({
      "goog:chromeOptions": {
        binary: chromiumPath(),
        args: ["--headless", "--disable-gpu", ...QUIET_CHROMIUM, ...(asRoot ? ["--no-sandbox"] : [])],
      },
    }),
  },
  Firefox: {
    skip: ONLY_IN_FULL_RUN,
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: () => ({
      "moz:firefoxOptions": {
        binary: firefoxPath(),
        args: ["-headless"],
        // Automation lets pages on disk share an origin, which a player's Firefox does not.
        prefs: { "security.fileuri.strict_origin_policy": true },
      },
    }),
  },
  WebKit: {
    skip: ONLY_IN_FULL_RUN || (process.platform !== "linux" && "its driver exists on Linux alone"),
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: () => ({}),
  },
};

const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Escape: "\uE00C",
  Space: " ",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Asks until the answer is truthy, and gives it. */
async function poll(ask, what) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${await what()}`);
    await sleep(25);
  }
}

/** Runs in the page. WebDriver has no console log, so errors are collected from the moment the page has loaded. */
function collectProblems() {
  const problems = (window.problems = []);
  console.error = (...parts) => problems.push(parts.join(" "));
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => problems.push(`blocked ${event.blockedURI}`));
}

/** One browser window. Its methods are named as Playwright's, so that helpers can serve both. */
export class Session {
  #driver;
  #url;

  /** Starts one of the ENGINES. */
  static async start(engine) {
    const session = new Session();
    const port = await freePort();
    const [program, ...args] = engine.command(port);
    // In a process group of its own, so that the browser and any display end with it.
    session.#driver = spawn(program, args, { stdio: "ignore", detached: process.platform !== "win32" });
    await once(session.#driver, "spawn");
    session.#url = `http://127.0.0.1:${port}`;
    try {
      await poll(() => session.#send("GET", "/status").catch(() => false), () => program);
      const capabilities = { alwaysMatch: engine.capabilities() };
      session.#url += `/session/${(await session.#send("POST", "/session", { capabilities })).sessionId}`;
      return session;
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  async #send(method, path, body) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(this.#url + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async goto(url) {
    await this.#send("POST", "/url", { url });
    await this.evaluate(collectProblems);
  }

  async reload() {
    await this.#send("POST", "/refresh", {});
    await this.evaluate(collectProblems);
  }

  /** Calls a function in the page, awaiting what it returns. */
  evaluate(fn, argument = null) {
    return this.#send("POST", "/execute/sync", { script: `return (${fn})(arguments[0])`, args: [argument] });
  }

  waitForFunction(fn, argument) {
    const what = async () => `${fn}; the page says: ${await this.evaluate(() => document.body.innerText)}`;
    return poll(() => this.evaluate(fn, argument), what);
  }

  keyboard = {
    press: (key) => {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      return this.#send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
  };

  /** Clicks the first element that a CSS selector matches. */
  async click(selector) {
    const element = await this.#send("POST", "/element", { using: "css selector", value: selector });
    await this.#send("POST", `/element/${Object.values(element)[0]}/click`, {});
  }

  /** The errors since the page loaded. */
  problems() {
    return this.evaluate(() => window.problems);
  }

  /** A PNG of the window. */
  async screenshot() {
    return Buffer.from(await this.#send("GET", "/screenshot"), "base64");
  }

  async close() {
    await this.#send("DELETE", "").catch(() => {});
    if (this.#driver.exitCode !== null) return;
    process.kill(process.platform === "win32" ? this.#driver.pid : -this.#driver.pid);
    await once(this.#driver, "exit");
  }
}
