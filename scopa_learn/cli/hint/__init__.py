"""`scopa-learn hint`: the coach's advice on a position typed in a terminal."""

from typing import Annotated, TypeAlias

import typer

from scopa_learn.cli.common import option
from scopa_learn.cli.rule_options import GAMES_HELP
from scopa_learn.game import ScopaError
from scopa_learn.game.decks import card_names
from scopa_learn.i18n import _

app = typer.Typer()


# Values stay text, so that each mistake gets one plain line. Cards may be given in several goes.
Several: TypeAlias = list[str] | None
One: TypeAlias = str | None


@app.command(
    help=_("Ask the coach for the best move in a position."),
    epilog=_('For example: scopa-learn hint --hand "settebello, 3 of cups, 1b" --table "3s 4b"'),
    context_settings={"allow_extra_args": True},
)
def hint(
    context: typer.Context,
    hand: Annotated[
        Several, option("CARDS", _('Your cards, such as "7d, Ace of cups, re di spade".'))
    ] = None,
    table: Annotated[Several, option("CARDS", _("The cards on the table."))] = None,
    why_not: Annotated[One, option("MOVE", _("A move to compare with the best, such as 3c:3s."))] = None,
    game: Annotated[One, option("NAME", GAMES_HELP)] = None,
    players: Annotated[One, option("N", _("2, 3 or 4, where the game allows."))] = None,
    rule: Annotated[
        Several, option("SWITCH", _("A house rule, such as napola or single-first=false. May be repeated."))
    ] = None,
    gone: Annotated[Several, option("CARDS", _("Captured cards, if you forget who took them."))] = None,
    my_pile: Annotated[Several, option("CARDS", _("Cards that your side has captured."))] = None,
    their_pile: Annotated[Several, option("CARDS", _("Cards that the next player's side has."))] = None,
    third_pile: Annotated[Several, option("CARDS", _("With three players, the third one's."))] = None,
    scope: Annotated[One, option("N-N", _("Each side's scope in this round, yours first."))] = None,
    their_hand: Annotated[
        Several, option("CARDS", _("What is left of the next player's declared hand."))
    ] = None,
    third_hand: Annotated[Several, option("CARDS", _("The same for the player after that."))] = None,
    fourth_hand: Annotated[Several, option("CARDS", _("The same for the fourth player."))] = None,
    face_up: Annotated[
        bool, typer.Option("--face-up", help=_("Your hand is what is left of a declared one."))
    ] = False,
    declared: Annotated[
        One, option("N-N", _("Each side's points declared, apart from a new hand of yours."))
    ] = None,
    matta: Annotated[One, option("N", _("What the matta counts as, if it was declared."))] = None,
    seat: Annotated[One, option("WHEN", _("When you play: first, second, third or dealer."))] = None,
    stock: Annotated[One, option("N", _("How many cards are still to be dealt."))] = None,
    last_capture: Annotated[One, option("WHO", _("Who captured last: me, them or third."))] = None,
    score: Annotated[One, option("N-N", _("The match score before this round, yours first."))] = None,
    target: Annotated[
        One, option("N", _("The points that win the match. By default, the game's own."))
    ] = None,
) -> None:
    from scopa_learn.cli.hint import options, output

    try:
        options.refuse_strays(context.args)
        rules = options.read_game(context.params)
        with card_names(rules.deck):
            setup = options.read_position(context.params, rules)
            if setup.unsuited and why_not is None:
                output.show_for_every_suit(setup)
            else:
                doubted = options.read_doubted_move(why_not, setup.view())
                output.show(setup, output.advice_on(setup), doubted)
    except ScopaError as error:
        output.warn(str(error))
        raise typer.Exit(1) from None
