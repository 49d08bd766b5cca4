// The page, for a benchmark that has none.

export function show() {}
export function setFullscreen() {}
export function chooseFile() {}
export function paste() {}
export function copyLink() {}
export function download() {}
export function trace() {}
export const crashed = console.error;
