// The page's language. This file fetches its gettext catalogue and translates what index.html and
// boot.js say, which must not wait for Python. Python takes the same catalogue for all the rest.

window.rollworkLocale = (() => {
  const CODES = ["en", "ko", "zh", "ja"];
  const ATTRIBUTES = ["aria-label", "title", "placeholder", "data-empty"];
  const LONGEST_BLANK_MS = 1000;
  const prefix = `rollwork:${location.pathname.replace(/[^/]*$/, "")}:`;
  const folder = new URL("locales/", document.currentScript.src);
  const plainFetch = fetch;
  const root = document.documentElement;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const updates = new Map();
  const locale = { prefix, catalogue: new Uint8Array(), say };
  let messages = new Map();
  let wanted;

  const gettext = (english) => messages.get(english) ?? english;

  // A .mo file counts its messages at byte 8, and then points to two tables of (length, offset).
  function messagesOf(bytes) {
    const view = new DataView(bytes.buffer), decoder = new TextDecoder();
    const word = (at) => view.getUint32(at, true);
    const text = (at) => decoder.decode(bytes.subarray(word(at + 4), word(at + 4) + word(at)));
    const pair = (_, index) => [text(word(12) + 8 * index), text(word(16) + 8 * index)];
    return new Map(Array.from({ length: bytes.length && word(8) }, pair));
  }

  function say(element, english, values = {}) {
    const update = () => (element.textContent = gettext(english).replace(/{(\w+)}/g, (_, name) => values[name]));
    updates.set(element, update);
    update();
  }

  function collectTexts() {
    for (const element of root.querySelectorAll(":not([translate=no] *)")) {
      const texts = [...element.childNodes].filter((node) => node instanceof Text && element.translate);
      for (const node of [...texts, ...ATTRIBUTES.map((name) => element.getAttributeNode(name))]) {
        const english = node?.nodeValue, words = english?.trim();
        if (words) updates.set(node, () => (node.nodeValue = english.replace(words, () => gettext(words))));
      }
    }
  }

  async function catalogueOf(code) {
    if (code === "en") return new Uint8Array();
    const response = await plainFetch(new URL(`${code}.mo`, folder), { priority: "high" });
    if (!response.ok) throw new Error(response.status);
    return new Uint8Array(await response.arrayBuffer());
  }

  async function use(code) {
    wanted = code;
    let hasFailed = false;
    try {
      const catalogue = await catalogueOf(code);
      if (wanted !== code) return;
      messages = messagesOf(catalogue);
      locale.catalogue = catalogue;
      root.lang = code;
    } catch {
      hasFailed = true;
    }
    await collected;
    updates.forEach((update) => update());
    document.getElementById("locale").value = root.lang;
    root.removeAttribute("data-translating");
    dispatchEvent(new CustomEvent("rollwork:locale", { detail: hasFailed }));
  }

  function preferred() {
    const asked = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
    try {
      asked.unshift(JSON.parse(localStorage.getItem(`${prefix}locale`)).code);
    } catch {
      // None was chosen, or storage is blocked.
    }
    return asked.find((code) => CODES.includes(code)) ?? "en";
  }

  const collected = parsed.then(() => {
    collectTexts();
    document.getElementById("locale").addEventListener("change", ({ target }) => {
      use(target.value);
      try {
        localStorage.setItem(`${prefix}locale`, JSON.stringify({ version: 2, code: target.value }));
      } catch {
        // The choice then lasts for this visit.
      }
    });
  });
  root.toggleAttribute("data-translating", preferred() !== "en");
  setTimeout(() => root.removeAttribute("data-translating"), LONGEST_BLANK_MS);
  use(preferred());
  return locale;
})();
