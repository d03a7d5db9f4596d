import csv
import json
from dataclasses import replace

from drawing import FRENCH, STORY, drawn, save_with_layout
from lxml import html

from htrdesk.cli.main import run_command

HOSTILE = "=1+<img src=x>"


def evaluate(folder, *options):
    assert run_command(["evaluate", str(folder / "truth"), "--output", str(folder / "out"), *options]) == 0
    return json.loads((folder / "out/report.json").read_bytes())


def test_a_whole_report(tmp_path, fine_tuning_with):
    fine_tuning_with(steps_for_nine_lines=2)
    image, lines = drawn(STORY[:13])
    save_with_layout(tmp_path / "truth/plain", image, lines, "alto")
    # This writer's q looks like an e, which only their typed lines can tell.
    save_with_layout(
        tmp_path / "truth" / HOSTILE, image, [replace(each, transcript=each.text.replace("e", "q")) for each in lines]
    )
    save_with_layout(tmp_path / "french", *drawn(FRENCH))
    report = evaluate(tmp_path, "--trained-on", str(tmp_path / "french"))

    odd, plain = report["writers"]
    assert odd["writer"] == HOSTILE and odd["CER"] > plain["CER"] + 7
    assert report["overall"][0]["from"] < report["overall"][0]["percent"] < report["overall"][0]["to"]
    assert report["confusions"][0] == {"written": "q", "read as": "e", "times": report["confusions"][0]["times"]}
    curve = {row["K"]: row for row in report["context"]}
    assert curve[0]["fused"] == curve[9]["standard"] > 2 * curve[9]["fused"]
    assert all(row["oracle"] <= min(row["by confidence"], row["at random"]) for row in report["controls"])
    assert report["tokens"][0]["<ooc> rate"] > report["tokens"][-1]["<ooc> rate"]
    assert "standard" not in report["winners"][0]["best"]
    assert [row["lines"] for row in report["tuning"]] == [3, 5, 9] and len(report["tuning_controls"]) == 4
    assert len(report["languages"]) == 6

    page = html.parse(tmp_path / "out/report.html")
    assert HOSTILE in page.xpath("//td/text()") and len(page.xpath("//svg")) == 5
    assert page.xpath("//img") and all(each.startswith("data:") for each in page.xpath("//@src | //@href"))
    with (tmp_path / "out/writers.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["writer"] == f"'{HOSTILE}"


def test_one_line_image_gives_what_can_be_said_of_it(tmp_path):
    (tmp_path / "truth").mkdir()
    drawn(STORY[:1])[0].save(tmp_path / "truth/line.png")
    (tmp_path / "truth/line.gt.txt").write_text(STORY[0] + "\r\n", "utf-8-sig")
    report = evaluate(tmp_path)
    assert report["writers"][0]["writer"] == "truth" and report["writers"][0]["CER"] < 10
    assert report["overall"][0]["from"] is None and report["context"] == report["tuning"] == []
