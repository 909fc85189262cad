// Finding the Firefox that WebDriver can start, on a machine laid out as Ubuntu is.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { insideSnap } from "./support/project.mjs";

test("a launcher of the snap gives way to the Firefox inside it", (t) => {
  const root = mkdtempSync(join(tmpdir(), "tinygames-"));
  t.after(() => rmSync(root, { recursive: true }));
  const put = (file, text) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
    return join(root, file);
  };
  const snaps = join(root, "snap");
  const link = put("snap/bin/firefox", "");
  const script = put("usr/bin/firefox", `#!/bin/sh\nexec ${link}`);
  const other = put("opt/firefox", "#!/bin/sh\nexec firefox-esr");
  assert.equal(insideSnap(script, snaps), script, "the snap is not installed");

  const real = put("snap/firefox/current/usr/lib/firefox/firefox", "");
  assert.deepEqual([link, script, other].map((firefox) => insideSnap(firefox, snaps)), [real, real, other]);
});
