// A list of orders that is being written, and what the server says of it.

import { isUnreachable, Problem } from "../server/api.js";
import { canonical, same } from "../values.js";
import { computed, signal } from "../vendor/preact.js";
import { toast } from "../widgets/toast.js";

/**
 * @typedef {(orders: Schema[], choicesFor?: string[]) => Promise<Api["DraftCheck"]>} Check
 * @typedef {Partial<Api["DraftCheck"]> & {errors: Api["FieldError"][], unchecked?: boolean}} Verdict
 */

/** The errors of one order, with pointers that start at it. @param {Api["FieldError"][]} errors @param {number} index */
export const errorsAt = (errors, index) =>
  errors
    .filter(({ pointer }) => `${pointer}/`.startsWith(`/orders/${index}/`))
    .map((error) => ({ ...error, pointer: error.pointer.replace(/^\/orders\/\d+/, "") }));

export class Draft {
  /** Of one order, linked. */
  schema = signal(/** @type {Schema | undefined} */ (undefined));
  /** The last check, with the orders that it was of. */
  verdict = signal(/** @type {Verdict & {of?: Schema[]}} */ ({ errors: [] }));
  /** The last choices that came. With none, the schema alone guides. */
  choices = signal(/** @type {Api["Choice"][] | undefined} */ (undefined));
  /** The orders that those may follow. */
  choicesAfter = signal(/** @type {Schema[] | undefined} */ (undefined));
  /** Whether the menu is open. Choices are most of a check, so they are fetched only when they would show. */
  browsing = signal(false);
  earlier = signal(/** @type {Schema[][]} */ ([]));
  /** The place of the order that was last written, to scroll to. */
  newest = signal(/** @type {{index: number} | undefined} */ (undefined));
  /** By an order's canonical form. @type {Map<string, string>} */
  sentences = new Map();
  /** What was filled in on pages that were left, by their offers' labels. @type {Map<string, Schema>} */
  unfinished = new Map();
  /** What closes each page that is open on it. @type {Set<() => void>} */
  pages = new Set();
  /** @type {Api["Brief"] | null | undefined} */
  brief;
  /** Sends the draft, where each order goes as it is chosen. @type {(() => Promise<unknown>) | undefined} */
  sendAtOnce;
  #write;
  #check;
  #asked = 0;

  /**
   * @param {Game} game @param {{value: Schema[], peek: () => Schema[]}} orders
   * @param {(orders: Schema[]) => void} write Must change `orders`. @param {Check} [check]
   */
  constructor(game, orders, write, check) {
    this.game = game;
    this.orders = orders;
    this.#write = write;
    this.#check = check;
    this.isChecked = computed(() => same(this.verdict.value.of, orders.value));
    this.hasFreshChoices = computed(() => same(this.choicesAfter.value, orders.value));
    this.errors = computed(() => (this.isChecked.value ? this.verdict.value.errors : []));
  }

  /** @param {Schema[]} orders @param {string} [loss] What to say, with an offer to undo it, if this destroys something. */
  set(orders, loss) {
    const was = this.orders.peek();
    if (same(was, orders)) return;
    this.earlier.value = [...this.earlier.peek(), was];
    this.#write(orders);
    if (loss && was.length) toast(loss, { undo: () => this.set(was) });
  }

  /** @param {number} index @param {Schema} order */
  put(index, order) {
    this.set(this.orders.peek().toSpliced(index, 1, order));
    this.newest.value = { index };
  }

  undo() {
    const earlier = this.earlier.peek();
    this.earlier.value = earlier.slice(0, -1);
    this.#write(earlier.at(-1) ?? this.orders.peek());
  }

  /** @param {Schema[]} orders @param {string[]} [sentences] */
  learn(orders, sentences = []) {
    for (const [index, text] of sentences.entries())
      if (text && orders[index]) this.sentences.set(canonical(orders[index]), text);
  }

  /** Checks any orders, and changes nothing. @param {Schema[]} orders @param {string[]} [choicesFor] @returns {Promise<Verdict>} */
  async judge(orders, choicesFor) {
    try {
      return (await this.#check?.(orders, choicesFor)) ?? { errors: [], unchecked: true };
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (isUnreachable(problem) || problem.status === 409) return { errors: [], unchecked: true };
      const { errors, message: detail } = problem;
      return { errors: errors.length ? errors : [{ pointer: "", detail, rule: "" }] };
    }
  }

  /** @param {boolean} withChoices */
  async refresh(withChoices) {
    const [mine, sent] = [++this.#asked, this.orders.peek()];
    const verdict = await this.judge(sent, withChoices ? undefined : []);
    if (mine !== this.#asked || !same(sent, this.orders.peek())) return;
    const orders = verdict.read_as ?? sent;
    this.learn(orders, verdict.sentences);
    const { unavailable } = withChoices ? verdict : this.verdict.peek(); // it goes with the choices
    this.verdict.value = { ...verdict, unavailable, of: orders };
    if (withChoices) {
      this.choices.value = verdict.choices ?? this.choices.peek();
      this.choicesAfter.value = orders;
    }
    if (verdict.read_as) this.#write(orders);
  }
}
