// What the site's scripts use and the oldest browsers that it serves lack. entries/site.ts imports this first.

function fillIn(owner: object, name: string, value: unknown) {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function at(this: ArrayLike<unknown>, index: number) {
  return this[index < 0 ? this.length + index : index];
}

fillIn(Array.prototype, "at", at);
fillIn(String.prototype, "at", at);
fillIn(Object, "hasOwn", (object: object, key: string) => Object.prototype.hasOwnProperty.call(object, key));
// The site clones only what JSON can hold.
fillIn(self, "structuredClone", (data: unknown) => data && JSON.parse(JSON.stringify(data)));
fillIn(self, "reportError", console.error);
