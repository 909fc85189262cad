// What a headless browser lacks, made to behave as its specification says, refusals included.
// Each runs in the page, as a profile's `init`, and has a global through which a test plays the person or the system.

/**
 * The Web Share API and the clipboard. `sharing.sheet` is "granted", "cancelled", "refused" or "open", and
 * `sharing.clipboard` is "granted" or "refused". What got through is in `sharing.sent` and `sharing.copied`.
 */
export function shareSheetAndClipboard() {
  const sharing = (window.sharing = { sheet: "granted", clipboard: "granted", sent: [], copied: [], calls: 0 });
  const refuse = (name) => Promise.reject(new DOMException(name, name));
  let isOpen = false;
  navigator.share = (data) => {
    sharing.calls++;
    if (isOpen) return refuse("InvalidStateError");
    if (sharing.sheet === "refused" || !navigator.userActivation.isActive) return refuse("NotAllowedError");
    const isUrlBad = "url" in data && !/^https?:/.test(new URL(data.url, location).href);
    if (isUrlBad || !["title", "text", "url"].some((name) => name in data)) return Promise.reject(new TypeError("not shareable"));
    isOpen = sharing.sheet === "open";
    if (isOpen) return new Promise(() => {});
    return sharing.sheet === "cancelled" ? refuse("AbortError") : Promise.resolve(void sharing.sent.push({ ...data }));
  };
  const writeText = (text) => (sharing.clipboard === "granted" ? Promise.resolve(void sharing.copied.push(text)) : refuse("NotAllowedError"));
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  document.execCommand = () => false;
}

/**
 * The Screen Wake Lock API. `screenLock.held()` counts the locks, and `screenLock.show(false)` hides the page, which
 * releases them. With `screenLock.isRefused`, as on a low battery, no request is granted.
 */
export function wakeLock() {
  const locks = new Set();
  const screenLock = (window.screenLock = {
    isRefused: false,
    requests: 0,
    held: () => locks.size,
    show(isShown) {
      Object.defineProperty(document, "hidden", { value: !isShown, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: isShown ? "visible" : "hidden", configurable: true });
      if (!isShown) locks.forEach((lock) => lock.release());
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    },
  });
  async function request(type = "screen") {
    screenLock.requests++;
    if (type !== "screen") throw new TypeError(`no lock of type ${type}`);
    if (document.hidden || screenLock.isRefused) throw new DOMException("refused", "NotAllowedError");
    const lock = new EventTarget();
    lock.release = async () => void (locks.delete(lock) && lock.dispatchEvent(new Event("release")));
    locks.add(lock);
    return lock;
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

/** `installer.offer(outcome)` sends `beforeinstallprompt`, whose prompt works once. The outcome is "accepted" or "dismissed". */
export function installPrompt() {
  const installer = (window.installer = {
    prompts: 0,
    offer(outcome) {
      let isUsed = false;
      const event = new Event("beforeinstallprompt", { cancelable: true });
      event.prompt = async () => {
        if (isUsed) throw new DOMException("prompt() may only be called once", "InvalidStateError");
        if (!navigator.userActivation.isActive) throw new DOMException("no gesture", "NotAllowedError");
        [isUsed, installer.prompts] = [true, installer.prompts + 1];
        if (outcome === "accepted") dispatchEvent(new Event("appinstalled"));
        return { outcome };
      };
      dispatchEvent(event);
    },
  });
}

/**
 * `keyboard(pixels, panned)` covers that much of the window's foot. As on phones, only the visual viewport shrinks,
 * and the browser may pan it down by `panned`.
 */
export function onScreenKeyboard() {
  const viewport = Object.assign(new EventTarget(), { offsetTop: 0, height: innerHeight, scale: 1 });
  Object.defineProperty(window, "visualViewport", { value: viewport });
  window.keyboard = (pixels, panned = 0) => {
    Object.assign(viewport, { offsetTop: panned, height: innerHeight - pixels });
    for (const kind of ["resize", "scroll"]) viewport.dispatchEvent(new Event(kind));
  };
}
