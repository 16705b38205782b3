"""`voicegame models`."""

from __future__ import annotations

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from voicegame.cli.context import Context, open_context
from voicegame.cli.options import add_engine
from voicegame.frontends.terminal.screen_readers import running_reader
from voicegame.language.locale import languages, load_locale
from voicegame.models import store
from voicegame.models.manifest import megabytes, model_named, models
from voicegame.models.progress import Progress, progress_display
from voicegame.problem import ProblemError
from voicegame.recognition.engines import Engine
from voicegame.synthesis.fetching import ensure_voice, natural_model


def add_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    add_adult_options(parser)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")

    def action(function: object, name: str, does: str) -> ArgumentParser:
        added = actions.add_parser(name, help=does, description=does)
        added.set_defaults(action=function)
        # Left out after the action, a shared option keeps the value that it had before it.
        add_adult_options(added, SUPPRESS)
        return added

    action(_list, "list", "show every model and whether it is installed (the default)")
    fetch = action(_fetch, "fetch", "download models; with no name, those that the game would use")
    fetch.add_argument("names", nargs="*", metavar="NAME")
    add_engine(fetch)
    verify = action(_verify, "verify", "read installed models through, and check their checksums")
    verify.add_argument("names", nargs="*", metavar="NAME")
    remove = action(_remove, "remove", "delete models")
    remove.add_argument("names", nargs="+", metavar="NAME")
    bring = action(_import, "import", "install the models in a file or folder, with no internet")
    bring.add_argument("path", type=Path, metavar="PATH")
    bring.add_argument("--as", dest="name", metavar="NAME", help="the model that PATH stands for")


def run(arguments: Namespace) -> int:
    return int(arguments.action(arguments, open_context(arguments)) or 0)


def add_adult_options(parser: ArgumentParser, default: str | None = None) -> None:
    """For the commands that only ever print whole lines, but for a progress bar."""
    add = partial(parser.add_argument, default=default)
    add("--lang", choices=languages(), help="default: the saved one, or the system's")
    add("--screen-reader", nargs="?", metavar="WHO", help="whole lines only, with no progress bar")


def _list(arguments: Namespace, context: Context) -> None:
    locale = context.locale
    _say(context, "models-folder", folder=str(store.models_folder()))
    for model in models():
        language = load_locale(model.language).table("language")["name"] if model.language else ""
        _say(
            context,
            "models-entry",
            model=model.name,
            state=locale.text(f"models-state-{store.state(model)}"),
            purpose=locale.text(f"models-purpose-{model.kind}", language=language),
            megabytes=megabytes(model.size),
            licence=model.licence,
            credit=model.credit,
        )


def _fetch(arguments: Namespace, context: Context) -> None:
    progress = _progress(arguments, context)
    if arguments.names:
        wanted = [model_named(name) for name in arguments.names]
        folders = [store.ensure(model.name, progress, thorough=True) for model in wanted]
    else:
        saved = context.settings.engines.get(context.locale.code)
        folders = [Engine(context.locale, arguments.engine, saved, progress, context.warn).fetch()]
        if voice := natural_model(context.locale, context.settings.voices.get(context.locale.code)):
            try:
                folders.append(ensure_voice(voice, progress))
            except ProblemError as problem:
                context.warn(problem)  # The game can do without it.
    for folder in folders:
        _say(context, "models-installed", model=folder.name, folder=str(folder))


def _verify(arguments: Namespace, context: Context) -> int:
    named = [model_named(name) for name in arguments.names]
    present = [model for model in models() if store.is_present(model.name)]
    if not named and not present:
        _say(context, "models-none")
    faults = 0
    for model in named or present:
        try:
            store.verify(model)
            _say(context, "models-intact", model=model.name)
        except ProblemError as problem:
            _say(context, problem.message, **problem.values)
            faults += 1
    return 1 if faults else 0


def _remove(arguments: Namespace, context: Context) -> None:
    for model in [model_named(name) for name in arguments.names]:
        was_there = store.remove(model.name, _progress(arguments, context))
        _say(context, "models-removed" if was_there else "models-absent", model=model.name)


def _import(arguments: Namespace, context: Context) -> int:
    from voicegame.models.importing import models_in

    faults = 0
    for model, build in models_in(arguments.path, arguments.name):
        try:
            folder = store.install(model, build, _progress(arguments, context))
            _say(context, "models-installed", model=model.name, folder=str(folder))
        except ProblemError as problem:
            context.warn(problem)
            faults += 1
    return 1 if faults else 0


def _progress(arguments: Namespace, context: Context) -> Progress:
    user = arguments.screen_reader or context.settings.screen_reader
    has_reader = user != "nobody" if user else sys.stderr.isatty() and bool(running_reader())
    return progress_display(context.locale, plain=has_reader)


def _say(context: Context, message: str, **values: str | int) -> None:
    print(context.locale.text(message, **values), flush=True)
