"""A private desktop on which Orca runs: a screen, a session bus, a window manager, speech and braille."""

import contextlib
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

from tests.browser.support.app import TIMEOUT_MS

IDLE = "Orca has no event waiting."
BRAILLE = "On the braille display: "
BRAILLE_CELLS = 20
ORCA_SETTINGS = f"""
import os, types, brlapi, orca.debug, orca.settings
from gi.repository import GLib

# This takes the place of a braille display, so that Orca never connects to a real one.
class Display:
    displaySize = ({BRAILLE_CELLS}, 1)
    fileDescriptor = os.pipe()[0]
    def write(self, cells):
        print("{BRAILLE}" + cells.text, file=orca.debug.debugFile)
    def __getattr__(self, method):
        return lambda *arguments: None

brlapi.Connection, brlapi.WriteStruct = Display, types.SimpleNamespace
# Speech is logged at this level, and the log is otherwise written only in blocks.
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile.reconfigure(line_buffering=True)
# Neither is the page's doing: the echo of each key, and reading a new page from top to bottom.
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
# This only watches. At so low a priority, it runs after every event that is waiting.
GLib.timeout_add(20, lambda: print("{IDLE}", file=orca.debug.debugFile) or True, priority=GLib.PRIORITY_LOW)
"""
SPEECH_SETTINGS = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""
# The top speed, since the speech server spends processor time on every byte of sound.
VOICE_SETTINGS = "EspeakNormalRate 449\n"
# Of all the services that a session can start on demand, only this one: others mount things and outlive it.
ACCESSIBILITY_SERVICE = "/usr/share/dbus-1/services/org.a11y.Bus.service"
BUS_SETTINGS = """<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <servicedir>services</servicedir>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


def program(name):
    found = shutil.which(name)
    assert found, f"{name} is not installed. .ci/run lists what `./dev test --all` needs."
    return found


def wait_for(condition, complaint):
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while not (value := condition()):
        assert time.monotonic() < deadline, complaint
        time.sleep(0.02)
    return value


class Desktop:
    def __init__(self, home):
        self.home = home
        self.log = home / "orca.log"
        self.env = {
            # Orca is written for the system's Python, so no virtual environment may come first.
            "PATH": os.defpath,
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "ACCESSIBILITY_ENABLED": "1",
        }
        self._processes = []

    def start(self):
        self._write(".libao", "default_driver=null\n")
        self._write(".config/speech-dispatcher/speechd.conf", SPEECH_SETTINGS)
        self._write(".config/speech-dispatcher/modules/espeak-ng.conf", VOICE_SETTINGS)
        self._write(".local/share/orca/orca-customizations.py", ORCA_SETTINGS)
        self._write("bus.conf", BUS_SETTINGS)
        self._write("services/org.a11y.Bus.service", Path(ACCESSIBILITY_SERVICE).read_text("utf-8"))
        self._write(self.log.name, "")
        screen = self._start("Xvfb", "-displayfd", "1", "-screen", "0", "1024x900x24", "-noreset")
        self.env["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        bus = self._start(
            "dbus-daemon", "--config-file", self.home / "bus.conf", "--nofork", "--print-address"
        )
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self._start("openbox")
        self._start("speech-dispatcher", "--run-single", "--timeout", "0")
        wait_for((self.home / "speech-dispatcher/speechd.sock").exists, "Speech did not start.")
        orca = self._start("orca", "--debug-file", self.log)
        wait_for(
            lambda: "Screen reader on" in self.log.read_text("utf-8") or orca.poll() is not None,
            "Orca did not start.",
        )
        assert orca.poll() is None, f"Orca stopped: {orca.stdout.read()}"

    def stop(self):
        for process in reversed(self._processes):
            with contextlib.suppress(ProcessLookupError):
                # Orca may be slow to take a hint, and only one can run. Xvfb must tidy its socket away.
                os.killpg(process.pid, signal.SIGTERM if process is self._processes[0] else signal.SIGKILL)
            process.wait()
            process.stdout.close()

    @contextlib.contextmanager
    def orca_held_up(self):
        """As on an overloaded machine: events pile up, and Orca then skips those that it thinks are stale."""
        orca = self._processes[-1]
        orca.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            orca.send_signal(signal.SIGCONT)

    def xdotool(self, *arguments):
        subprocess.run([program("xdotool"), *arguments], env=self.env, check=True)

    def _write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def _start(self, name, *arguments):
        process = subprocess.Popen(
            [program(name), *arguments],
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        )
        self._processes.append(process)
        return process
