"""The narrower prompt."""

from recorded import install_options


def test_the_prompt_says_what_is_done_what_to_check_and_no_tool_output(zcdiag, explain, unpacked):
    options = install_options(unpacked / "0.8.5-ws-cancel-in-tool")

    result = zcdiag("explain", "--prompt", *options)

    _, request, done, doubtful, _ = result.out.split("\n\n")
    assert '"Log order 42 as shipped and tell the warehouse."' in request
    assert "shipped.log" in done
    assert "outbox.txt" in doubtful
    assert "no output" not in result.out
    assert (result.status, result.out.strip()) == (10, explain(*options)["next_prompt"])


def test_the_prompt_keeps_the_request_behind_a_try_again_and_where_the_answer_stopped(explain, unpacked):
    assert "Log order 42" in explain(*install_options(unpacked / "0.8.7-terminal-try-again"))["next_prompt"]
    assert '"Order 42 is"' in explain(*install_options(unpacked / "0.8.5-ws-tools-then-cut"))["next_prompt"]


def test_an_answered_turn_has_no_prompt_to_send(zcdiag, unpacked):
    assert zcdiag("explain", "--prompt", *install_options(unpacked / "0.8.5-ws-answered"))[:2] == (14, "")
