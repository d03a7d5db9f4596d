import cv2
import numpy as np
from drawing import STORY, as_page, drawn, error_rate
from PIL import Image

from htrdesk.document.reading import Source
from htrdesk.pipeline.hands import Hand
from htrdesk.pipeline.line_reader import LineReader
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.survey.survey import Survey


def test_unclear_lines_read_better_among_the_others_and_every_change_needs_checking(engine):
    image, lines = drawn(STORY, face="LaBelleAurore", size=38)
    blotted = cv2.erode(cv2.GaussianBlur(np.asarray(image), (0, 0), 1.5), np.ones((3, 4), np.uint8))
    encoded = [each.encoded for each in Survey(engine, as_page(Image.fromarray(blotted))).encode_given(lines)]

    def read(language, others):
        reader = LineReader(engine, Hand(), language, ReadingOptions(), others)
        return [reader.read(line) for line in encoded]

    alone, together = (read(engine.languages["en"], others) for others in ((), encoded))
    assert error_rate([each.text for each in together], STORY) < 0.9 * error_rate([each.text for each in alone], STORY)
    characters = [each for reading in together for each in reading.characters]
    assert {each.source for each in characters} == {Source.STANDARD_ONLY, Source.LANGUAGE_MODEL}
    assert all(each.doubtful for each in characters if each.standard.text != each.text)
    assert read(None, encoded) == read(None, ())
