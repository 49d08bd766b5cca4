// Local storage, for a benchmark that has none.

const texts = new Map();

export const keys = () => [...texts.keys()];
export const get = (key) => texts.get(key);
export const set = (key, text) => (text === undefined ? texts.delete(key) : texts.set(key, text));
