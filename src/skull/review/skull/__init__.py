"""Judges Skull's decisions, each by what its seat knew then."""

from .faults import Fault
from .verdict import DiscOdds, Verdict, judge

__all__ = ["DiscOdds", "Fault", "Verdict", "judge"]
