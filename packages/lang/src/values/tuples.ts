type Branch = Map<unknown, Branch | number>;

/** Numbers lists of keys from 0 up, in the order that they are first seen. All its lists have one length. */
export class TupleIndex {
  size = 0;
  private readonly root: Branch = new Map();

  indexOf(keys: readonly unknown[], length = keys.length): number {
    let branch = this.root;
    const last = length - 1;
    for (let at = 0; at < last; at++) {
      let next = branch.get(keys[at]) as Branch | undefined;
      if (next === undefined) branch.set(keys[at], (next = new Map()));
      branch = next;
    }
    const key = last < 0 ? 0 : keys[last];
    const known = branch.get(key) as number | undefined;
    if (known !== undefined) return known;
    branch.set(key, this.size);
    return this.size++;
  }
}
