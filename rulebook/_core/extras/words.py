"""The extra `words`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Generic

from rulebook._core.conventions import seat_field
from rulebook._core.result import ScoreItem
from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, V
from rulebook._core.values import FrozenMap


class Words(Generic[A, V]):
    """The extra `words`, which controls how a game's values are described and how moves are typed.

    `describe`, `Match.narrate` and `Match.parse` use it for whatever the game's message templates
    do not cover.
    """

    RESULT_CODES: Collection[str] = ()
    """The codes of the events that announce the winner.

    If anyone has resigned, these events could name the wrong winner. A match then corrects their
    field `winners`, or leaves them out if they have none.
    """

    QUIET_CODES: Collection[str] = ()
    """The codes of the events that the command and the play page leave out."""
    MINOR_CODES: Collection[str] = ()
    """The codes of the events that the play page has in its log, but not in its news."""
    TURN_CODES: Collection[str] = ()
    """The codes of the events that begin a turn. They are the headings of the play page's log."""
    TURN_IS_A_NUMBER: bool = False
    """Whether `shorthand` reads a number as a whole turn at a table.

    The play page can then keep score, on a scene's sheet that has a numbered column for each round.
    """
    EXPLAINED_BY: Mapping[tuple[str, str], str] = FrozenMap({})
    """The id of the rule that explains a value in an event, by the field's name and that value.

    A line of the play page's log opens that rule, and not the event's own.
    """
    TIP: str = ""
    """How to type moves in the command, in English that the catalogues translate."""
    TABLE_TIP: str = ""
    """The same as `TIP`, for someone who keeps score of a game with real dice or cards."""

    def blank(self, name: str, value: object, voice: Voice, /) -> str | None:
        """Return the text for one placeholder in a message, such as the name of a card.

        Return `None` for the default: a seat becomes the player's name, a tuple becomes a list such
        as `Ann, Bo and Cy`, and a string is translated.

        Args:
            name: The placeholder's name, such as `card` for `{card}`.
            value: The value that the event or violation has for that placeholder.
            voice: Translates text, and knows the players' names.
        """
        return None

    def action(self, action: A, voice: Voice, /) -> str:
        """Return a readable description of an action. The default is `str(action)`.

        Args:
            action: The action to describe.
            voice: Translates text, and knows the players' names.
        """
        return str(action)

    def item(self, item: ScoreItem, voice: Voice, /) -> str | None:
        """Return the text for one line of a final score, or `None` to use its translated label.

        Args:
            item: The line to describe.
            voice: Translates text, and knows the players' names.
        """
        return None

    def view(self, view: V, voice: Voice, /) -> Iterable[str] | None:
        """Return sentences that describe a view.

        Return `None` to use the view's text picture instead.

        Args:
            view: What one player or a spectator knows.
            voice: Translates text, and knows the players' names.
        """
        return None

    def shorthand(self, text: str, view: V, table: bool, /) -> Iterable[str]:
        """Return the full notation of each action that an abbreviation could mean.

        Args:
            text: What a person typed.
            view: A spectator's view of the game, which has no secrets.
            table: Whether the match is played with real dice or cards.
        """
        return ()

    def seat_named(self, action: A, /) -> int | None:
        """Return the seat that an action refers to, or `None` if it refers to none.

        This lets people type a player's name in place of the number, as in `rob Bo` for `rob 1`.
        The default is the action's `seat` field, if it has one.

        Args:
            action: The action to look at.
        """
        return seat_field(action)

    def offer(self, moves: Sequence[A], view: V, voice: Voice, /) -> Sequence[str] | None:
        """Return the legal moves in words, for a prompt, or `None` to describe each one.

        Args:
            moves: The legal moves.
            view: What whoever reads the prompt knows.
            voice: Translates text, and knows the players' names.
        """
        return None

    def ask_secret_move(self, view: V, voice: Voice, /) -> str | None:
        """Return the kind of move that is due, if listing the moves could give away a secret.

        Args:
            view: A spectator's view.
            voice: Translates text, and knows the players' names.
        """
        return None

    def ask_table(self, view: V, voice: Voice, /) -> tuple[str, Sequence[str]] | None:
        """Return a scorekeeper's prompt and its completions, or `None` to list the legal moves.

        Args:
            view: A spectator's view.
            voice: Translates text, and knows the players' names.
        """
        return None

    def doubt(self, action: A, view: V, voice: Voice, /) -> str | None:
        """Return a warning if a scorekeeper's entry is legal but probably a mistake.

        Args:
            action: What was entered.
            view: A spectator's view.
            voice: Translates text, and knows the players' names.
        """
        return None
