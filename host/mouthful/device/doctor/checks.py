"""The order of the checks: this computer, the port, and then the gadget."""

import platform
from collections.abc import Iterator
from importlib import metadata

from mouthful.device import client, ports
from mouthful.device.doctor import running_firmware, silent_firmware
from mouthful.device.doctor.findings import Finding, fault, from_problem, note, ok
from mouthful.image import boards, bytecode, settings
from mouthful.image.bytecode import Program
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message


def examine(port: str | None) -> Iterator[Finding]:
    system = f"{platform.python_version()} on {platform.system()}"
    yield ok("Python", f"{system}, with Mouthful {metadata.version('mouthful')}")
    yield from _settings_file()
    try:
        name = ports.find_port(port)
        ports.open_port(name).close()
    except ProblemError as problem:
        yield from_problem("Port", problem)
        return
    yield ok("Port", f"{name} is free, and you may use it")
    yield from examine_gadget(name, bytecode.program_files)


def examine_gadget(port: str, program: Program) -> Iterator[Finding]:
    try:
        yield from _gadget(port, program)
    except client.NoAnswerError:
        yield fault(
            "Firmware",
            Message("gadget.no_answer", "It is whole, but does not answer even after a restart."),
            ports.fix_for_lost_connection(port),
        )
    except ProblemError as problem:
        yield from_problem("Gadget", problem)


def _settings_file() -> Iterator[Finding]:
    path = settings.locate(None)
    if not path:
        return
    try:
        given = settings.load(path)
    except ProblemError as problem:
        yield from_problem("Settings", problem)
        return
    try:
        settings.check_for(boards.PICO, given)
        yield ok("Settings", f"{path} is valid for a Pico")
    except ProblemError as problem:
        yield note(
            "Settings",
            f"They suit only another board. {problem.cause}",
            f"If yours is a Pico that is wired by hand: {problem.fix}",
        )


def _gadget(port: str, program: Program) -> Iterator[Finding]:
    try:
        yield from _ask_firmware(port, program)
    except client.NoAnswerError:
        if findings := silent_firmware.examine(port, program):
            yield from findings
            return
        answers = _ask_firmware(port, program)
        yield note(
            "Firmware",
            Message("health.restarted", "It was stopped, and has now been restarted."),
            "That is usual after Thonny or mpremote, or BACK and NEXT held at power-on.",
        )
        yield from answers


def _ask_firmware(port: str, program: Program) -> list[Finding]:
    with client.connect(port) as gadget:
        # Health comes last, because asking for it marks a crash as reported.
        hello, checksums, health = gadget.hello(), gadget.checksums(), gadget.health()
    try:
        return list(running_firmware.examine(hello, health, checksums, program))
    except (KeyError, TypeError, AttributeError) as error:
        cause = "The gadget's report on its health makes no sense to this version."
        raise ProblemError(
            Message("gadget.outdated", cause),
            "Upgrade Mouthful on this computer, and run `mouthful flash`.",
        ) from error
