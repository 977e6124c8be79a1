"""Work shared among processes, which stop as soon as nobody wants the results."""

import multiprocessing
import signal
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def map_in_workers(
    work: Callable[[int], T], numbers: range, workers: int, per_task: int
) -> Generator[T, None, None]:
    """The results in order. An error, Ctrl+C or closing the generator ends the work in hand."""
    bystanders = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, initializer=_leave_ctrl_c_to_the_parent) as pool:
        try:
            # Not `pool.map`: it cancels its tasks, and Python 3.11 prints a traceback when a pool
            # with cancelled tasks loses a worker.
            tasks = [
                pool.submit(_work_through, work, numbers[start : start + per_task])
                for start in range(0, len(numbers), per_task)
            ]
            for task in tasks:
                yield from task.result()
        except BaseException:
            # The pool would wait for its tasks, and cannot end them itself before Python 3.14.
            for worker in set(multiprocessing.active_children()) - bystanders:
                worker.terminate()
            raise


def _work_through(work: Callable[[int], T], numbers: range) -> list[T]:
    return [work(number) for number in numbers]


def _leave_ctrl_c_to_the_parent() -> None:
    """A terminal interrupts every process of the command, and each would print a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
