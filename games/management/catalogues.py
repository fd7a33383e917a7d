"""What the commands that build a catalogue share."""

from pathlib import Path

from django.core.management.base import CommandError, CommandParser
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn


def add_output_argument(parser: CommandParser, shipped: Path) -> None:
    parser.add_argument(
        "--output", type=Path, default=shipped, help="the file to write (default: the game's own)"
    )


def require_writable(output: Path) -> None:
    """Check before the long work, so that it is not lost."""
    if output.is_dir() or not output.parent.is_dir():
        raise CommandError(f"Cannot write {output}: name a file in a folder that exists.")


def progress_bars(verbosity: int) -> Progress:
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    return Progress(*columns, console=Console(stderr=True), disable=not verbosity)


def write(output: Path, text: str) -> None:
    try:
        output.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise CommandError(f"Cannot write {output}: {error.strerror}.") from error
