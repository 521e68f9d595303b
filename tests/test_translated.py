"""A translation whose English has changed is noticed."""

import pytest

from tools.check.translations import COMMAND, faults, languages, mark

ENGLISH = "# A comment.\nhello = Hello, { part-name }.\npart-name = friend\nbye = Bye.\n"


@pytest.mark.parametrize("code", languages())
def test_each_translation_was_made_from_todays_english(code):
    if found := faults(code):
        pytest.fail("\n".join(found), pytrace=False)


def write(root, code, text):
    (root / "locales" / code).mkdir(parents=True, exist_ok=True)
    (root / "locales" / code / "all.ftl").write_text(text)


@pytest.fixture
def root(tmp_path):
    write(tmp_path, "en", ENGLISH)
    write(tmp_path, "nl", "hello = Hallo, vriend.\nbye = Dag.\n")
    mark("nl", (), tmp_path)
    return tmp_path


@pytest.mark.parametrize("change", [("Hello", "Welcome"), ("friend", "stranger")])
def test_a_change_of_a_message_or_its_part_stands_until_that_message_is_named(root, change):
    write(root, "en", ENGLISH.replace(*change))
    mark("nl", ["bye"], root)
    (fault,) = faults("nl", root)
    assert fault.endswith(f"{COMMAND} --language nl hello")
    mark("nl", ["hello"], root)
    assert faults("nl", root) == []


def test_comments_and_line_breaks_are_no_change(root):
    write(root, "en", ENGLISH.replace("A comment", "Another").replace("bye = ", "\nbye =\n    "))
    assert faults("nl", root) == []


def test_a_new_message_needs_its_translation_and_one_run(root):
    write(root, "en", ENGLISH + "again = Again.\n")
    mark("nl", (), root)
    assert [fault.endswith(f"run: {COMMAND}") and "again" in fault for fault in faults("nl", root)] == [True]
    write(root, "nl", "hello = Hallo.\nbye = Dag.\nagain = Weer.\n")
    mark("nl", (), root)
    assert faults("nl", root) == []


def test_what_a_merge_leaves_is_accepted_and_tidied(root):
    file = root / "tests" / "translated" / "nl.txt"
    tidy = file.read_text()
    file.write_text(f"hello 000000\n{tidy}gone 111111\nbye ffffff\n")
    assert faults("nl", root) == []
    mark("nl", (), root)
    assert file.read_text() == tidy
    assert [line.split()[0] for line in tidy.splitlines()] == ["bye", "hello"]
