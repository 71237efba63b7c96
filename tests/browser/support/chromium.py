"""A Chromium whose data outlives it."""

from tools.autoplay import launch_options


class Profile:
    """A browser profile on disk: what is stored outlives a restart, and apps can be installed."""

    def __init__(self, playwright, directory, prepare):
        self._chromium, self._directory, self._prepare = playwright.chromium, directory, prepare
        self.context = None

    def start(self, **options):
        """The profile's context in a new browser, after closing the last one."""
        self.stop()
        self.context = self._chromium.launch_persistent_context(
            self._directory, **launch_options(), **options
        )
        return self._prepare(self.context)

    def stop(self):
        if self.context:
            self.context.close()
        self.context = None
