"""A project's writer, packed to read pages that are not in the project."""

from htrdesk.document.errors import FileError
from htrdesk.document.teaching import choose_context
from htrdesk.pipeline.batch.order import Enrolled
from htrdesk.pipeline.model_files import ModelFiles
from htrdesk.pipeline.options import MOST_TUNING_LINES
from htrdesk.project.project import Project
from htrdesk.project.store.tunings import learnt_spellings, outdated_tunings, tuned_weights, tunings_in_use
from htrdesk.project.store.writers import writers_named
from htrdesk.project.writers.examples import typed_images


def enrolled(project: Project, name: str, models: ModelFiles, personalise: bool) -> Enrolled:
    writers, named = project.writers(), writers_named(project.database, name)
    found = [each for each in writers if each.id in named] or [each for each in writers if each.name == name]
    if not found:
        names = ", ".join(sorted({each.name for each in writers})) or "none"
        raise FileError(project.path, "it has no writer called {}; its writers are: {}", name, names)
    if len(found) > 1:
        raise FileError(project.path, "several of its writers are called {}; rename one in the window", name)
    writer = found[0]
    if not (examples := project.examples(writer.id)) and not writer.learnt_from:
        raise FileError(project.path, "no line of {} has been accepted yet", writer.name)
    tunes = personalise and writer.tunes
    current = tunes and writer.id not in outdated_tunings(project.database, models.version)
    tuning = tunings_in_use(project.database, models.version).get(writer.id) if current else None
    context = [examples[index] for index in choose_context([each.text for each in examples])]
    lines = [
        typed_images(project, chosen, models.manifest.geometry, lambda: None)
        for chosen in (context, examples[-MOST_TUNING_LINES:] if tunes and not tuning else [])
    ]
    weights = tuned_weights(project.database, tuning) if tuning else b""
    typed, spellings = [each.text for each in examples], learnt_spellings(project.database, tuning)
    return Enrolled(writer.name, typed, lines[0], weights, lines[1], models.version, spellings)
