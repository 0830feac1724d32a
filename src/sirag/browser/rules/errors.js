// What the rules refuse. An error carries facts; wording them is left to the caller.

/**
 * @typedef {"GameOver" | "BadWord" | "TooShort" | "OffBoard" | "Clash" | "WordContinues"
 *   | "NothingPlaced" | "NotInLine" | "Gap" | "MissesCentre" | "NotConnected" | "MissingTiles"
 *   | "NotInString"} Kind The name of the same error in Python.
 */

export class IllegalMove extends Error {
  /**
   * @param {Kind} kind
   * @param {Record<string, string>} facts
   */
  constructor(kind, facts = {}) {
    super(kind);
    this.kind = kind;
    this.facts = facts;
  }
}

/**
 * The action's result, or the rules' refusal.
 * @type {<T>(action: () => T) => T | IllegalMove}
 */
export const attempt = (action) => {
  try {
    return action();
  } catch (error) {
    if (error instanceof IllegalMove) return error;
    throw error;
  }
};
