"""What `./dev` runs. Outside `site/` and `screenshots/`, it needs the standard library alone."""
