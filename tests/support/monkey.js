/** Runs in the page before the app: it gives the window `monkey(seed, count, texts)`. */
export function installMonkey() {
  const [workers, memories] = [new Set(), []];
  window.print = () => {};
  // A killed worker brings a Reload button. The test does its own reloads, between batches.
  navigation.addEventListener("navigate", (event) => event.navigationType === "reload" && event.preventDefault());
  HTMLAnchorElement.prototype.click = new Proxy(HTMLAnchorElement.prototype.click, {
    apply: (click, link) => link.download || click.call(link),
  });
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      workers.add(this);
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, _, options) {
      const instance = await instantiate(...options);
      // The page's parts share the main module's memory.
      if (instance.exports?.memory) memories.push(instance.exports.memory);
      return instance;
    },
  });
  window.moduleBytes = () => memories.at(-1).buffer.byteLength;
  window.killWorkers = () => workers.forEach((worker) => [worker.terminate(), worker.dispatchEvent(new Event("error"))]);

  /** Takes up all the room that is left, or gives it back. The app may read a value, so each is small. */
  window.setStorageFull = (isFull) => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
    for (let size = 1 << 16; isFull && size > 0; ) {
      try {
        localStorage.setItem(`filler${localStorage.length}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  };

  const PAGES = [
    "sudoku sudoku sudoku sudoku?day=today variants variants variants?day=today&shape=thermo edit edit collection",
    "route route/lesson route/lesson/program route/own magic magic/lesson/chains magic/play magic/build magic/check",
    "learn learn/x-wing learn/lesson/x-wing learn/practice learn/rule/arrow class embed today statistics",
  ].join(" ");
  const KEYS = "1 2 3 4 5 6 7 8 9 0 a g h h h f n x v z m r p Enter Delete Escape ArrowUp ArrowDown ArrowLeft ArrowRight ArrowRight ArrowDown";

  window.monkey = async (seed, count, texts) => {
    let state = seed * 7919 + 1;
    const pick = (list) => list[Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * list.length)];
    const any = (selector) => pick([...(document.querySelector("dialog") ?? document).querySelectorAll(selector)]);
    const fire = (target, ...events) => events.forEach((event) => target?.dispatchEvent(event));
    const options = { bubbles: true, cancelable: true };
    // It never confirms a deletion, so any game that goes missing was lost.
    const press = () => any("button:not(.danger), main a, summary, input[type=checkbox], input[type=radio]")?.click();
    const tap = () => fire(any("[data-cell]"), new PointerEvent("pointerdown", { ...options, isPrimary: true, pointerId: 1 }), new MouseEvent("click", { ...options, detail: 1 }));
    const type = () => fire(document.activeElement, new KeyboardEvent("keydown", { ...options, key: pick(KEYS.split(" ")), shiftKey: pick([false, false, true]) }));
    const fill = () => {
      const field = any("select, textarea:not([readonly]), input[type=number], input[type=text]");
      if (field) field.value = field.options ? pick([...field.options]).value : pick([...texts, "0", "3", "7", "13", "-1", ""]);
      fire(field, new InputEvent("input", options), new Event("change", options));
    };
    const paste = () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pick(texts));
      fire(document.body, new ClipboardEvent("paste", { ...options, clipboardData }));
    };
    const go = () => (location.hash = `#/${pick(PAGES.split(" "))}`);
    const actions = [[press, 14], [tap, 7], [type, 14], [fill, 3], [paste, 1], [go, 1]].flatMap(([action, weight]) => Array(weight).fill(action));
    for (let done = 0; done < count; done++) {
      pick(actions)();
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}
