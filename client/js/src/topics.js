import { FrayError } from "./error.js";
import { Link } from "./link.js";
import { subjectKey } from "./subject.js";
import { Topic } from "./topic.js";
import { until } from "./wait.js";

/** @import { Settings } from "./settings.js" */
/** @import { Position } from "./subject.js" */
/** @import { Interest } from "./topic.js" */

const maxLinks = 16;

/**
 * A client's topics. A socket has one subscription to a subject, so a topic that
 * wants the same subject in another way, such as for another viewer, goes on another link.
 */
export class Topics {
  #settings;
  /** The first is the one that calls use. The others last while they have a topic. */
  #links;
  /** @type {Set<Topic>} */
  #topics = new Set();

  /**
   * @param {Settings} settings
   * @param {Link} link
   */
  constructor(settings, link) {
    this.#settings = settings;
    this.#links = [link];
  }

  /**
   * Returns the topic for an interest, which starts at a position if it is new. It must be released.
   * @param {Interest} interest
   * @param {Position} at
   * @param {AbortSignal} signal
   */
  async acquire(interest, at, signal) {
    for (;;) {
      signal.throwIfAborted();
      const rivals = [...this.#topics].filter((topic) => subjectKey(topic.interest) === subjectKey(interest));
      const shared = rivals.find((topic) => !topic.leaving && JSON.stringify(topic.interest) === JSON.stringify(interest));
      const leaving = rivals.find((topic) => topic.leaving);
      if (shared || !leaving) {
        const topic = shared ?? this.#start(interest, at, this.#linkApartFrom(rivals));
        topic.holders++;
        return topic;
      }
      // Its link is about to be free.
      await until(leaving.gone, signal);
    }
  }

  /** @param {Topic} topic */
  release(topic) {
    if (--topic.holders === 0) topic.leave();
  }

  close() {
    for (const topic of this.#topics) topic.leave();
    for (const link of this.#links) link.close();
  }

  /** @param {Topic[]} rivals */
  #linkApartFrom(rivals) {
    let link = this.#links.find((link) => !rivals.some((topic) => topic.link === link));
    if (link) return link;
    if (this.#links.length >= maxLinks) {
      throw new FrayError("too_large", `a client may follow one combat or session with ${maxLinks} different sets of options`);
    }
    this.#links.push((link = new Link(this.#settings)));
    return link;
  }

  /**
   * @param {Interest} interest
   * @param {Position} at
   * @param {Link} link
   */
  #start(interest, at, link) {
    const topic = new Topic(interest, at, link, () => {
      this.#topics.delete(topic);
      if (link === this.#links[0] || [...this.#topics].some((other) => other.link === link)) return;
      this.#links = this.#links.filter((other) => other !== link);
      link.close();
    });
    this.#topics.add(topic);
    return topic;
  }
}
