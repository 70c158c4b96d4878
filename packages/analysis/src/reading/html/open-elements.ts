const names = (list: string): ReadonlySet<string> => new Set(list.split(' '));

const voidElements = names('area base br col embed hr img input link meta source track wbr');
/**
 * The elements that close an open element of the same name, so their end tags are often omitted.
 */
const selfEnding = names('a dd dt li option p td th tr');

/** The stack of open HTML elements, with a value for each. Every operation is cheap. */
export class OpenElements<Value> {
  readonly #stack: { name: string; value: Value }[] = [];
  readonly #counts = new Map<string, number>();
  readonly #outermost: Value;

  constructor(outermost: Value) {
    this.#outermost = outermost;
  }

  get innermost(): Value {
    return this.#stack.at(-1)?.value ?? this.#outermost;
  }

  open(name: string, toValue: (parent: Value) => Value): void {
    if (voidElements.has(name)) return;
    if (selfEnding.has(name) && this.#stack.at(-1)?.name === name) this.close(name);
    this.#stack.push({ name, value: toValue(this.innermost) });
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  /** Closes the innermost element of that name, and whatever was left open inside it. */
  close(name: string): void {
    if (!this.#counts.get(name)) return;
    for (let top = this.#stack.pop(); top; top = this.#stack.pop()) {
      this.#counts.set(top.name, (this.#counts.get(top.name) ?? 1) - 1);
      if (top.name === name) return;
    }
  }
}
