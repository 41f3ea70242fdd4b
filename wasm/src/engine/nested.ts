export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  // Compared by depth, since an object from an iframe or a test runner has another `Object.prototype`.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A copy of nested arrays and plain objects, with each object that `replace` has an answer for replaced by it. */
export function replaceNested(value: unknown, replace: (part: object, key: string) => unknown, key = ''): unknown {
  if ((typeof value !== 'object' && typeof value !== 'function') || value === null) return value;
  const replacement = replace(value, key);
  if (replacement !== undefined) return replacement;
  if (Array.isArray(value)) return value.map((item) => replaceNested(item, replace));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, replaceNested(item, replace, name)]));
}
