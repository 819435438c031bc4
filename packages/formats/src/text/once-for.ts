/**
 * Works something out once for each object, which must never change. A parsed curriculum is kept from one view
 * to the next, so what follows from its 2,000 entries need not be worked out at each.
 */
export function onceFor<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { value: Value }>();
  return (key) => {
    const found = known.get(key) ?? { value: work(key) };
    known.set(key, found);
    return found.value;
  };
}
