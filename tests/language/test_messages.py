from voicegame.language.messages import Messages


def test_a_long_list_is_given_whole_even_in_a_variant_or_a_function(tmp_path):
    file = tmp_path / "a.ftl"
    file.write_text(
        "here = Here: { $count ->\n  [one] { $names }\n *[other] { LOUD($names) }, all\n  }.",
        encoding="utf-8",
    )
    names = ", ".join(f"pupil {number}" for number in range(2000))
    text = Messages("en", [file], {"LOUD": str.upper}).format("here", {"names": names, "count": 2})
    assert text == f"Here: {names.upper()}, all."
