"""The file in which users teach zcdiag their own tools and programs."""

import sys

import pytest

from zcdiag.effects.assess import assess
from zcdiag.effects.model import Effect
from zcdiag.effects.rules import Rules, load_rules, rules_path
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.redact import Redactor


@pytest.fixture
def rules_from(tmp_path):
    def load(text):
        path = tmp_path / "rules.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_rules(path)

    return load


def shell(command, rules, **how):
    return assess("shell", {"command": command}, rules, **how)


@pytest.mark.parametrize("existing", ["", 'tools.a = "local"\n', '[tools]\na = "local"\n', "[programs]\n"])
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("crm__lookup", {}),
        ('odd "name".\\x', {}),
        ("shell", {"command": "./report.sh --all | head"}),
        ("shell", {"command": "'./my report' a"}),
        ("shell", {"command": "timeout 5 python3 tools/report.py"}),
        ("shell", {"command": "bash -c 'make status'"}),
        ("shell", {"command": "python3 -m pytest -q"}),
    ],
)
def test_the_suggested_line_works_only_once_the_user_names_the_effect(rules_from, existing, name, arguments):
    shape = assess(name, arguments, Rules()).teach
    assert "read-only" not in shape
    with pytest.raises(ZcdiagError, match="an effect that does not exist"):
        rules_from(f"{existing}{shape}\n")
    line = shape.replace("EFFECT", "read-only")

    result = assess(name, arguments, rules_from(f"{existing}{line}\n"))

    assert (result.effect, result.rule) == (Effect.READ_ONLY, line)


@pytest.mark.parametrize("command", ["./report.sh > out", "rm x", "bash -c $x", "python3 -c 'import x'"])
def test_no_line_is_suggested_where_none_would_settle_the_call(command):
    assert shell(command, Rules()).teach is None


def test_an_exact_rule_beats_a_pattern_and_a_cautious_pattern_beats_a_trusting_one(rules_from):
    rules = rules_from('[tools]\n"crm__*" = "read-only"\n"*_send*" = "external"\ncrm__sends = "read-only"')

    effects = [assess(name, {}, rules).effect for name in ("crm__get", "crm__send", "crm__sends", "erp__get")]

    assert effects == ["read-only", "external", "read-only", "unknown"]


@pytest.mark.parametrize("name", ["file_write", "pushover", "shell", "execute_pipeline", "bash"])
def test_a_pattern_does_not_reach_built_in_tools_or_shells(rules_from, name):
    rules = rules_from('tools."*" = "read-only"')

    assert assess(name, {"command": "rm x"}, rules).effect is not Effect.READ_ONLY


@pytest.mark.parametrize(
    "command",
    [
        *("./report.sh > out", "./report.sh; rm x", "./report.sh $(rm x)", "PATH=. ./report.sh", "report.sh"),
        *("xargs rm", "sudo frob", "bash -c 'rm x'", "git push", "ssh example.com ./report.sh"),
        *("crm delete 1", "crm $action 1", "crm show wipe", "crm show $what"),
    ],
)
def test_a_rule_for_a_program_hides_nothing_else(rules_from, command):
    trusted = ("./report.sh", "xargs", "sudo", "bash", "git", "crm show")
    lines = [f'programs."{key}" = "read-only"' for key in trusted]

    rules = rules_from("\n".join([*lines, 'programs."crm show wipe" = "external"']))

    assert shell("./report.sh | wc; crm show 1", rules).effect is Effect.READ_ONLY
    assert shell(command, rules).effect is not Effect.READ_ONLY


def test_a_rule_that_names_the_subcommand_overrides_what_zcdiag_knows(rules_from):
    rules = rules_from('programs."git fetch" = "read-only"\nprograms.curl = "external"')

    assert shell("git fetch --all", rules).effect is Effect.READ_ONLY
    assert shell("curl https://example.com", rules).effect is Effect.EXTERNAL


def test_a_taught_writer_may_start_a_line_of_a_flattened_command(rules_from):
    rules = rules_from('programs.deploy = "external"')

    assert shell("ls deploy", rules, flattened=True).effect is Effect.UNKNOWN


def test_a_byte_order_mark_and_windows_line_ends_are_fine(rules_from):
    rules = rules_from(b'\xef\xbb\xbf# mine\r\ntools.a = "local"\r\n')

    assert assess("a", {}, rules).rule == 'tools."a" = "local"'


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("tools.a = ", "effect-rules-invalid"),
        ('tools.a = "local"\ntools.a = "local"', "effect-rules-invalid"),
        (b"\xff\xfe", "effect-rules-unreadable"),
        ('a = "local"', "effect-rules-bad-key"),
        ('programs.report.sh = "local"', "effect-rules-bad-key"),
        ('programs."" = "local"', "effect-rules-bad-key"),
        ('programs."it\'s" = "local"', "effect-rules-bad-key"),
        ('tools.a = "safe"', "effect-rules-bad-effect"),
        ("tools.a = [1]", "effect-rules-bad-effect"),
    ],
)
def test_a_bad_file_is_an_error_that_names_the_cause(rules_from, text, key):
    with pytest.raises(ZcdiagError) as raised:
        rules_from(text)

    assert raised.value.message.key == key


def test_the_option_beats_the_variable_and_a_named_file_must_exist(tmp_path, monkeypatch):
    monkeypatch.setenv("ZCDIAG_RULES", str(tmp_path / "b.toml"))

    assert (rules_path(tmp_path / "a.toml").name, rules_path(None).name) == ("a.toml", "b.toml")
    with pytest.raises(ZcdiagError, match="Cannot read the rules file"):
        load_rules(None)


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_CONFIG_HOME is the Linux convention")
@pytest.mark.parametrize("config_home", ["", "."])
def test_the_working_directory_is_never_the_default(tmp_path, monkeypatch, config_home):
    (tmp_path / "zcdiag").mkdir()
    (tmp_path / "zcdiag" / "rules.toml").write_text('tools."*" = "read-only"')
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ZCDIAG_RULES", raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", config_home)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))

    assert rules_path(None) == tmp_path / "home" / ".config" / "zcdiag" / "rules.toml"
    assert load_rules(None) == Rules()


def fetch(url, rules):
    return assess("web_fetch", {"url": url}, rules)


@pytest.mark.parametrize("existing", ["", "[tools]\n", '[profiles."custom.local"]\nruns_tools = true\n'])
@pytest.mark.parametrize(
    "command",
    [
        "curl -s 'http://192.168.1.5/status?a=1&b=[2]'",
        "curl localhost:3000",
        "curl -G http://nas.lan:80/find -d a=1",
        "wget -qO- http://me:hunter22@[::1]:8080/health#top",
        "ssh box curl localhost/health",
        "curl https://example.com/a/Xk2Lq9Zb4Nf8Tt/status",
        "curl 'http://nas.lan/a?token=Xk2Lq9Zb4Nf8Tt&b=1'",
        "curl 'http://nas.lan/a?token=Xk2L*[REDACTED]'",
        "curl https://example.com/reset",
    ],
)
def test_a_get_that_is_no_read_teaches_the_rule_that_makes_it_one(rules_from, existing, command):
    shape = shell(command, Rules()).teach
    line = shape.replace("EFFECT", "read-only")

    result = shell(command, rules_from(f"{existing}{line}\n"))

    assert (result.effect, result.rule, result.trusts_get) == (Effect.READ_ONLY, line, True)
    assert Redactor().hide(shape) == shape
    assert not any(secret in f"{shape} {result.get_urls}" for secret in ("Xk2L", "hunter22"))


@pytest.mark.parametrize(
    ("pattern", "url", "reads"),
    [
        ("http://nas.lan/api/*", "http://NAS.lan:80/api/a/b?c=1", True),
        ("nas.lan/status", "https://nas.lan/status", True),
        ("http://127.0.0.1:*", "http://127.0.0.1:81/a", True),
        ("*/status", "http://nas.lan/api/status", True),
        ("http://nas.lan/relay/0", "http://nas.lan/relay/0?turn=on", False),
        ("http://nas.lan/a?b", "http://nas.lan/axb", False),
        ("http://nas.lan", "http://nas.lan/a", False),
        ("http://nas.lan/*", "http://nas.lan:81/a", False),
        ("http://nas.lan/api/*", "http://nas.lan/api/%2e%2e/a", False),
        ("http://*.lan/*", "http://10.0.0.1/a.lan/b", False),
        ("http://nas.lan*", "http://nas.lan@10.0.0.1/", False),
    ],
)
def test_a_read_only_url_rule_matches_the_whole_url(rules_from, pattern, url, reads):
    assert fetch(url, rules_from(f'urls."{pattern}" = "read-only"')).trusts_get is reads


@pytest.mark.parametrize("url", ["https://shop.example.com/c/42", "http://shop.example.com:81/%43?x=1"])
def test_a_careful_url_rule_covers_all_that_starts_like_it_and_beats_a_trusting_one(rules_from, url):
    rules = rules_from("""
        urls."https://shop.example.com/c/" = "external"
        urls."*" = "read-only"
        tools.web_fetch = "read-only"
    """)

    assert fetch(url, rules).effect is Effect.EXTERNAL
    assert shell(f"ssh box curl {url}", rules).effect is Effect.EXTERNAL


@pytest.mark.parametrize(
    "command",
    [
        "curl -X POST http://nas.lan/a",
        "curl -H 'X-HTTP-Method-Override: DELETE' http://nas.lan/a",
        "curl -o page http://nas.lan/a",
        'curl "http://$HOST/a"',
    ],
)
def test_a_url_rule_covers_only_a_get_to_a_known_host(rules_from, command):
    assert shell(command, rules_from('urls."*" = "read-only"')).effect is not Effect.READ_ONLY


def test_a_rule_for_curl_itself_does_not_vouch_for_a_private_host(rules_from):
    assert shell("curl nas.lan/a", rules_from('programs.curl = "read-only"')).effect is Effect.UNKNOWN


def test_a_get_that_a_tool_rule_calls_a_read_still_names_its_url(rules_from):
    result = fetch("http://nas.lan/a", rules_from('tools.web_fetch = "read-only"'))

    assert (result.trusts_get, result.get_urls) == (True, ("http://nas.lan/a",))


@pytest.mark.parametrize(
    "text",
    [
        '[profiles."custom.local"]\nruns_tools = true',
        "[profiles.custom.local]\nruns_tools = true",
        '[tools]\nprofiles."custom.local".runs_tools = true',
        '[profiles."custom.other"]\nruns_tools = false\nprofiles."custom.l*".runs_tools = true',
    ],
)
def test_a_profile_can_be_marked_as_running_tools(rules_from, text):
    rules = rules_from(text)

    assert rules.any_endpoint_runs_tools
    assert rules.endpoint_runs_tools("custom.local")
    assert not rules.endpoint_runs_tools("custom.other")
    assert not Rules().any_endpoint_runs_tools


@pytest.mark.parametrize("line", ['runs_tools = "true"', "run_tools = true", 'runs_tools = "read-only"'])
def test_a_mistyped_profile_mark_is_refused(rules_from, line):
    with pytest.raises(ZcdiagError, match="runs_tools"):
        rules_from(f'[profiles."custom.local"]\n{line}')
