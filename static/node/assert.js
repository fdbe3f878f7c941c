// Node's `assert`.

class AssertionError extends Error {
  name = "AssertionError";
  code = "ERR_ASSERTION";
}

const looselyEqual = (a, b) => a == b || Object.is(a, b);
const deeply = (same) =>
  function isEqual(a, b) {
    if (Object(a) !== a || Object(b) !== b) return same(a, b);
    if (Array.isArray(a) !== Array.isArray(b) || a.length !== b.length || a.size !== b.size) return false;
    if (a instanceof Set || a instanceof Map) return [...a].every((one) => [...b].some((other) => isEqual(one, other)));
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => key in b && isEqual(a[key], b[key]));
  };

export function imitateAssert({ inspect }, watched) {
  function fail(message = "Failed") {
    throw message instanceof Error ? message : new AssertionError(message);
  }
  const expecting = (holds, words) => (a, b, message) => void (holds(a, b) || fail(message ?? `${inspect(a)} ${words} ${inspect(b)}`));
  const both = (name, isEqual) => ({
    [name[0].toLowerCase() + name.slice(1)]: expecting(isEqual, "should equal"),
    [`not${name}`]: expecting((a, b) => !isEqual(a, b), "should not equal"),
  });
  function made(same) {
    const ok = (value, message) => void (value || fail(message ?? "The expression evaluated to a falsy value"));
    const exact = { ...both("StrictEqual", Object.is), ...both("DeepStrictEqual", deeply(Object.is)) };
    return Object.assign(ok, { ok, fail, AssertionError }, exact, both("Equal", same), both("DeepEqual", deeply(same)));
  }
  return Object.assign(made(looselyEqual), { strict: watched("assert", made(Object.is)) });
}
