"""`./dev bench`: each target of docs/performance.md, measured in Chromium beside its baseline."""
