"""Why a learner's mark is right or wrong."""

from typing import TYPE_CHECKING

from puzzles.wording.chains import tell_move
from puzzles.wording.language import sentences
from puzzles.wording.names import Names
from puzzles.wording.terms import named
from sitekit.language import say

if TYPE_CHECKING:
    from puzzles.logic.techniques.judging import Judgement


def reply_to(judged: "Judgement", names: Names, *, lone: bool = False) -> str:
    """For a mark that has just been made."""
    refuted = judged.finding in ("no_room", "ink_left_over", "dead_end")
    return sentences(say("No.") * refuted, tell_judgement(judged, names, lone=lone))


def tell_judgement(judged: "Judgement", names: Names, *, lone: bool = False) -> str:
    line = judged.line or 0
    places = {
        "line": say("the line") if lone else names.line(line),
        "value": names.value(judged.cell[2]),
    }
    match judged.finding:
        case "follows":
            return say("Right: it follows by {technique}.", technique=named(str(judged.technique)))
        case "early":
            return say("That is true, though it takes other steps to show it.")
        case "no_room":
            block = len(judged.blocks)
            cause = say(
                "If that cell were {value}, {line} would have no room for its {block}.",
                block=names.block(line, block),
                **places,
            )
            return sentences(cause, say("The bars show the blocks before it.") * (block > 0))
        case "ink_left_over":
            return say(
                "If that cell were {value}, the clue {clue} could not cover all that is "
                "filled in {line}.",
                clue=names.clue(line),
                **places,
            )
        case "dead_end":
            moves = [tell_move(move, names, first=False) for move in judged.chain]
            return sentences(say("That leads to a dead end."), *moves)
        case _:
            return say(
                "That does not follow. The bars show one way for {line} to lie, and there that "
                "cell is {value}.",
                line=places["line"],
                value=names.value(judged.instead),
            )
