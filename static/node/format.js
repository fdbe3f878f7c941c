// Values as Node's `console.log` writes them, but always on one line.

export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name || "(anonymous)"}]`;
  if (Object.is(value, -0)) return "-0";
  if (value === null || typeof value !== "object" || value instanceof Error) return String(value);
  const kind = value.constructor?.name ?? "Object";
  if (depth > 2) return `[${kind}]`;
  const inner = (item) => inspect(item, depth + 1);
  const list = (open, items, close) => (items.length ? `${open} ${items.join(", ")} ${close}` : open + close);
  if (Array.isArray(value)) return list("[", Array.from(value, inner), "]");
  if (ArrayBuffer.isView(value)) return list(`${kind}(${value.length}) [`, Array.from(value, inner), "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, Array.from(value, inner), "}");
  if (value instanceof Map) {
    return list(`Map(${value.size}) {`, Array.from(value, (pair) => pair.map(inner).join(" => ")), "}");
  }
  const name = (key) => (/^[a-z_$][\w$]*$/i.test(key) ? key : `'${key}'`);
  const fields = Object.entries(value).map(([key, item]) => `${name(key)}: ${inner(item)}`);
  return list(kind === "Object" ? "{" : `${kind} {`, fields, "}");
}

const plain = (value) => (typeof value === "string" ? value : inspect(value));
const numeric = (convert) => (value) => inspect(typeof value === "bigint" ? value : convert(value));
const DIRECTIVES = {
  s: plain,
  d: numeric(Number),
  i: numeric(parseInt),
  f: (value) => inspect(parseFloat(value)),
  j: JSON.stringify,
  o: inspect,
  O: inspect,
  c: () => "",
};

export function format(...values) {
  if (typeof values[0] !== "string" || values.length === 1) return values.map(plain).join(" ");
  const filled = values.shift().replace(/%([sdifjoOc%])/g, (whole, letter) => {
    if (letter === "%") return "%";
    return values.length ? DIRECTIVES[letter](values.shift()) : whole;
  });
  return [filled, ...values.map(plain)].join(" ");
}
