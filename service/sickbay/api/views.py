"""The views of the procedures. Each validates a request, calls the rules, and answers in the format asked for."""

import traceback
from collections.abc import Iterable
from itertools import chain
from typing import Annotated, Any

from flask import Request, Response
from marshmallow import ValidationError
from msgspec import Struct

from sickbay.api.declarations import Arguments, Call, ServedProcedure
from sickbay.api.estimates import slowness_of
from sickbay.api.input.body import read_json
from sickbay.api.input.codes import Coded
from sickbay.api.input.form import Fault, Form, faults_in
from sickbay.api.input.forms.common import gave
from sickbay.api.input.options import OddsOptions, Options, RolledOptions, SecretOddsOptions, prefers_text
from sickbay.api.input.query import Parameters, Query, read_query
from sickbay.api.input.upgrade import upgrade
from sickbay.api.output.formats import Rendering, render, respond
from sickbay.api.output.next_request import request_to_repeat
from sickbay.api.problems import Faults
from sickbay.api.workload import SHIP_PEOPLE, Job
from sickbay.reports import advice, prompts
from sickbay.reports.common import dice_not_counted, replay
from sickbay.reports.grouping import grouped
from sickbay.reports.model import Reader, Report
from sickbay.rules import Dice, DiceAwaited, Refusal
from sickbay.rules.answer import Seed
from sickbay.rules.descriptions import about
from sickbay.rules.dice import AwaitedRoll
from sickbay.rules.words import labels

_USUAL_OPTIONS = Options()
_WHOLE_ANSWER = Coded("whole_answer", "This is a whole answer, and not a request.", advice.FOR_A_WHOLE_ANSWER)
_FIELDS_OF_A_NEXT = ("played", "first_day")
_MISPLACED_NEXT = Coded("misplaced_next", "This request carries on another call.", advice.REMEDIES["return_next"])


class Awaiting(Struct):
    """Players must roll. Add their dice to the `dice` of `next`, and post it to the same path."""

    seed: Seed
    awaiting: Annotated[list[AwaitedRoll], about("The next roll of everyone who is waited on. For the referee only.")]
    next: Annotated[Arguments, about("The request to repeat, with its seed and the dice so far.")]


class ProcedureView:
    """Serves a function of the rules by POST and, from the same form, by GET."""

    def __init__(self, form: Form, call: Call, options: Form) -> None:
        self.form, self.call, self.options = form, call, options
        self.parameters, self._option_parameters = Parameters(form, options.inputs), Parameters(options)

    def __call__(self, request: Request) -> Response:
        return self.plan(request).run()

    def plan(self, request: Request) -> Job:
        """Read a request, and estimate the work of answering it."""
        arguments, options = self._read(request)
        seed, supplied = arguments.pop("seed", None), arguments.pop("dice", None)
        dice = Dice(seed, supplied, wait_for_players=arguments.pop("wait_for_players", True))
        people = arguments["characters"]
        work = self.call.estimate(arguments, slowness_of(options, people))
        return Job(lambda: self._run(dice, arguments, options), work, is_for_a_ship=len(people) <= SHIP_PEOPLE)

    def _run(self, dice: Dice, arguments: Arguments, options: Options) -> Response:
        try:
            return respond(self._answer(dice, arguments, options))
        except Refusal as refusal:
            raise Faults([(refusal.path, Coded.of(refusal))], gives_advice=options.gives_advice) from None

    def _answer(self, dice: Dice, arguments: Arguments, options: Options) -> Rendering:
        answer = self.call.function(**arguments)
        return render(answer, lambda: self._report(answer, arguments, options), options)

    def _report(self, answer: object, arguments: Arguments, options: Options) -> Report:
        if options.for_players:
            assert self.call.for_players is not None  # The options' form refuses players otherwise.
            answer = self.call.for_players(answer)
        reader = _reader(arguments, options)
        return grouped(self.call.report(answer, reader), reader)

    def _read(self, request: Request) -> tuple[Arguments, Options]:
        query = read_query(request)
        asked, faults = self._take_options(query, request)
        if request.method == "POST":
            body = read_json(request)
            upgrade(body, self.form)
            faults += self.parameters.merge_into(body, query) if query else ()
        else:
            body, misspelt = self.parameters.to_body(query)
            upgrade(body, self.form)
            faults += misspelt
        options, option_faults = _load(self.options, asked) if asked else (_USUAL_OPTIONS, ())
        arguments, body_faults = _load(self.form, body)
        if body_faults:
            body_faults = self._faults_of_wrong_body(body) or body_faults
        if faults or option_faults or body_faults:
            raise Faults(chain(faults, option_faults, body_faults), gives_advice=asked.get("advice") is not False)
        return arguments, options

    def _faults_of_wrong_body(self, body: object) -> list[Fault]:
        """Recognise a body that was never meant for this call. Listing its unknown fields would only mislead."""
        if gave(body, "onward") or gave(body, "next"):
            return [((), _WHOLE_ANSWER)]
        telltales = [name for name in _FIELDS_OF_A_NEXT if gave(body, name) and name not in self.form.inputs]
        return [((name,), _MISPLACED_NEXT) for name in telltales[:1]]

    def _take_options(self, query: Query, request: Request) -> tuple[dict[str, Any], list[Fault]]:
        given = {name: query.pop(name) for name in self.options.inputs if name in query}
        if prefers_text(request):
            given.setdefault("format", ["text"])
        return self._option_parameters.to_body(given)


class RolledView(ProcedureView):
    """Serves a procedure that rolls dice, and so may have to wait for players."""

    def __init__(self, procedure: ServedProcedure) -> None:
        super().__init__(procedure.form, procedure.roll, RolledOptions())
        self._finish = procedure.finish

    def _answer(self, dice: Dice, arguments: Arguments, options: Options) -> Rendering:
        try:
            answer = self.call.function(dice=dice, **arguments)
        except DiceAwaited as awaited:
            return _ask_for_dice(awaited.rolls, dice, arguments, options)
        if self._finish:
            answer = self._finish(answer, options)

        def report() -> Report:
            yield from self._report(answer, arguments, options)
            if not options.for_players:
                yield from replay(dice.seed, answer.unused_dice)

        return render(answer, report, options)


class OddsView(ProcedureView):
    """Serves a procedure's odds, for the same request as its rolls."""

    def __init__(self, procedure: ServedProcedure, odds: Call) -> None:
        options = OddsOptions() if odds.for_players else SecretOddsOptions()
        super().__init__(procedure.form, odds, options)

    def _answer(self, dice: Dice, arguments: Arguments, options: Options) -> Rendering:
        odds = self.call.function(**arguments)
        odds.unused_dice = list(dice.unused)
        ending = dice_not_counted([] if options.for_players else odds.unused_dice)
        return render(odds, lambda: chain(self._report(odds, arguments, options), ending), options)


def _ask_for_dice(rolls: list[AwaitedRoll], dice: Dice, arguments: Arguments, options: Options) -> Rendering:
    def report() -> Report:
        reader = _reader(arguments, options)
        if options.for_players:
            return prompts.report(prompts.for_players(rolls), reader)
        return chain(prompts.report(rolls, reader), replay(dice.seed, []))

    return render(Awaiting(dice.seed, rolls, request_to_repeat(arguments, dice)), report, options, status=202)


def _reader(arguments: Arguments, options: Options) -> Reader:
    return Reader(
        labels(arguments["characters"]),
        is_referee=not options.for_players,
        wants_breakdowns=not options.brief_words,
        groups_people=options.groups_people,
        wants_advice=options.gives_advice,
    )


def _load(form: Form, data: Any) -> tuple[Any, Iterable[Fault]]:
    try:
        return form.load(data), ()
    except ValidationError as error:
        # marshmallow's frames and the error refer to each other, which would keep a huge body in memory.
        traceback.clear_frames(error.__traceback__)
        return None, faults_in(error.messages)
