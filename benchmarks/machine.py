"""What the benchmarks say of the machine, and how they weigh the processes that they start."""

import os
import platform
from collections.abc import Callable, Iterable
from contextlib import suppress

import psutil


def describe_machine() -> None:
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"Processors {psutil.cpu_percent(2):.0f}% busy before the run", flush=True)


def family(*heads: psutil.Process) -> set[psutil.Process]:
    """These processes and all their descendants."""
    return {process for head in heads for process in (head, *head.children(recursive=True))}


def megabytes(processes: Iterable[psutil.Process]) -> int:
    def size(process: psutil.Process) -> float:
        memory = process.memory_full_info()
        return float(getattr(memory, "pss", memory.rss))  # only Linux knows PSS

    return round(_total(processes, size) / 1e6)


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    """The processor time that they have used, with that of the children that they have waited for."""
    return _total(processes, lambda process: sum(process.cpu_times()[:4]))


def _total(processes: Iterable[psutil.Process], measure: Callable[[psutil.Process], float]) -> float:
    amount = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            amount += measure(process)
    return amount
