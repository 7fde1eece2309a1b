import { has } from "../i18n.js";

/** The counts in a record that have words, `figure.<count>`, in the record's order. @param {object} record @returns {[string, number][]} */
export const figuresOf = (record) =>
  Object.entries(record).filter(([key, value]) => typeof value === "number" && has(`figure.${key}`));

/** What a guest really did, which leaves out what they never did. @param {import("../wire.js").Profile} profile */
export const ownFiguresOf = (profile) => figuresOf({ ...profile, ...profile.more }).filter(([, count]) => count > 0);
