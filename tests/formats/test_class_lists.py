import openpyxl
import pytest

from htrdesk.document.errors import FileError
from htrdesk.formats.class_lists import Entry, parse_class_list, read_class_list

NAMES = ["Zoé Martin", "Seán O'Neil", "Anna Müller-Berg"]
EXPORTED = "Class 7B\r\n\r\nSurname,First name,UPN,Form\r\n" + "".join(
    f"{name.split()[1]},{name.split()[0]},A10{number},7B\r\n" for number, name in enumerate(NAMES)
)
ENTRIES = [Entry(name, f"A10{number}") for number, name in enumerate(NAMES)]


@pytest.mark.parametrize(
    "text",
    [
        "Zoé Martin\nSeán O'Neil\n\n Anna  Müller-Berg ",
        "Martin, Zoé\nO'Neil, Seán\nMüller-Berg, Anna",
        "1. Zoé Martin\n2. Seán O'Neil\n3. Anna Müller-Berg",
        "1\tZoé\tMartin\t7B\n2\tSeán\tO'Neil\t7B\n3\tAnna\tMüller-Berg\t7B",
        "Number,Name,Surname\n1,Zoé,Martin\n2,Seán,O'Neil\n3,Anna,Müller-Berg\nTotal pupils,3,",
        "Pupil's name\nZoé Martin 7B\nSeán O'Neil 7B\nAnna Müller-Berg 7B",
        "Zoé Martin\tFemale\nSeán O'Neil\tMale\nAnna Müller-Berg\tFemale",
        "Zoé Martin, Seán O'Neil, Anna Müller-Berg",
        'Surname,First name\n"Martin\t",Zoé\nO\'Neil,"Seán\n"\nMüller-Berg,Anna',
        "Nom;Prénom\nMartin;Zoé\nO'Neil;Seán\nMüller-Berg;Anna",
        'Student,Email\n"Martin, Zoé",z@example.org\n"O\'Neil, Seán",\n"Müller-Berg, Anna",',
    ],
)
def test_a_pasted_list_gives_the_names_in_speaking_order(text):
    assert parse_class_list(text) == list(map(Entry, NAMES))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_school_systems_export_gives_names_and_numbers(tmp_path, encoding):
    (tmp_path / "7B.csv").write_bytes(EXPORTED.encode(encoding))
    assert read_class_list(tmp_path / "7B.csv") == ENTRIES


def test_a_workbook_is_read_like_its_csv(tmp_path):
    book = openpyxl.Workbook()
    for row in EXPORTED.splitlines():
        book.active.append(row.split(","))
    book.save(tmp_path / "7B.xlsx")
    assert read_class_list(tmp_path / "7B.xlsx") == ENTRIES


@pytest.mark.parametrize(
    ("content", "cause"), [(b"PK\3\4 cut", "damaged"), (b"1,2\n3,4", "no names"), (b"Al Bo\n" * 501, "up to 500")]
)
def test_a_file_that_is_no_class_list_says_why(tmp_path, content, cause):
    (tmp_path / "list").write_bytes(content)
    with pytest.raises(FileError, match=cause):
        read_class_list(tmp_path / "list")
