"""Whose hand is open on this device. Every rule about covering a hand is here."""

from .board import Board, Change


class Cover:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._here, self._moves = board.here, board.moves
        self.open: int | None = None
        self._in_their_hands = True
        """False from a change of seats, which anyone may have made, until a hand is asked for."""
        self.hide()

    @property
    def alone(self) -> bool:
        """One person uses this device, so an opened hand stays open."""
        return len(self._board.here) == 1

    @property
    def solo(self) -> bool:
        """Everybody else is a computer, so there is nobody to hide from."""
        return self.alone and sum(not seat.bot for seat in self._board.seats) == 1

    @property
    def actor(self) -> int | None:
        """The seat that may move on this device now: with a hand open, only its owner."""
        here = self._board.here if self.open is None else (self.open,)
        return next((seat for seat in self._board.view(None).turn.seats if seat in here), None)

    def show(self, seat: int) -> None:
        if seat in self._board.here:
            self.open, self._in_their_hands = seat, True

    def hide(self) -> None:
        self.open = self._board.here[0] if self.solo and self._in_their_hands else None

    def follow(self, change: Change) -> None:
        reseated = self._board.here != self._here
        taken_back = self._board.moves < self._moves
        self._here, self._moves = self._board.here, self._board.moves
        self._in_their_hands &= not reseated
        if reseated or self.solo:
            self.hide()
        elif not self.alone and (taken_back or change.actor == self.open):
            acts_again = self.actor is not None and self._board.view(None).turn.private
            if taken_back or not acts_again:
                self.hide()
