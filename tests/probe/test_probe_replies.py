"""`zcdiag probe` on the replies of real nginx, LiteLLM, llama.cpp and Ollama, played back byte for byte."""

import re
import tarfile
from pathlib import Path

import pytest
from model_endpoint import Reply, profile_on, serve_fixture  # noqa: F401
from probing import only, probe_fixture  # noqa: F401

with tarfile.open(next(Path(__file__).parents[1].glob("*/causes/server-replies.tar.xz"))) as archive:
    REPLIES = {
        Path(one.name).stem: archive.extractfile(one).read() for one in archive if one.name.endswith(".http")
    }

SOUND = (None, "")
# The cause, and what the help names.
EXPECTED = {
    "nginx-ok": SOUND,
    "nginx-ratelimit-first": SOUND,
    "nginx-401": ("auth", "basic auth"),
    "nginx-404": ("request-rejected", "no model API at this path"),
    "nginx-413": ("request-rejected", "client_max_body_size"),
    "nginx-502": ("provider-error", "proxy_pass"),
    "nginx-504": ("provider-error", "proxy_read_timeout"),
    "nginx-limit-req": ("provider-error", "limit_req"),
    "nginx-plain-to-tls": ("unreachable", "https://"),
    "nginx-readtimeout-buffered": ("connection-lost", r"3 s of silence.*`proxy_read_timeout` \(nginx\)\.$"),
    "nginx-readtimeout-sse": ("connection-lost", "proxy_read_timeout"),
    "nginx-upstream-killed": ("connection-lost", "crash"),
    "litellm-ok": SOUND,
    # LiteLLM makes up the ending, so no client can tell.
    "litellm-upstream-clean-close": SOUND,
    "litellm-bad-key": ("auth", "master_key"),
    "litellm-bad-model": ("model-not-found", "model_list"),
    "litellm-budget": ("quota", "max_budget"),
    "litellm-budget-first": ("quota", "max_budget"),
    "litellm-claude-overloaded": ("provider-error", "Wait a minute"),
    "litellm-midstream-error": ("provider-error", "Wait a minute"),
    "litellm-llama-ctx-overflow": ("context-overflow", "--ctx-size"),
    "litellm-stream-timeout": ("provider-error", "LiteLLM gave up.*`timeout`"),
    "litellm-upstream-401": ("auth", "accepted your key.*litellm_params"),
    "litellm-upstream-down": ("provider-error", "api_base"),
    "litellm-upstream-killed": ("provider-error", "api_base"),
    "llama-ok": SOUND,
    "llama-ctx-overflow": ("context-overflow", "--ctx-size"),
    "llama-killed-midstream": ("connection-lost", "crash"),
    "llama-loading": ("provider-error", "still loading"),
    "ollama-ok": SOUND,
    "ollama-no-tools": ("request-rejected", "native_tools"),
    "ollama-not-pulled": ("model-not-found", "ollama pull model-a"),
    # The rest of the replies to requests that did not stream are as those that did.
    "nginx-ok-nostream": ("stream-closed", "allow streaming"),
    "litellm-ok-nostream": ("stream-closed", "allow streaming"),
    "nginx-readtimeout-buffered-nostream": ("provider-error", "proxy_read_timeout"),
    "nginx-readtimeout-sse-nostream": ("provider-error", "proxy_read_timeout"),
    "litellm-upstream-clean-close-nostream": ("provider-error", ""),
}


@pytest.mark.parametrize("name", REPLIES)
def test_a_real_reply_gets_its_cause_and_the_setting_behind_it(probe, serve, name):
    cause, advice = EXPECTED.get(name) or EXPECTED[name.removesuffix("-nostream")]
    # The shortest silence that counts as a timer stands in for the recorded 5 s.
    silence = 3 if re.fullmatch(r"nginx-readtimeout-\w+", name) else 0
    endpoint = serve(Reply([REPLIES[name]], status=None, headers={"Content-Length": 0}, pause=silence))

    result = only(probe(profile_on("chat", endpoint), "--json", size=None))

    assert result["cause"] == cause
    assert re.search(advice, result["help"] or "")
    assert "<" not in (result["detail"] or "")
    assert not name.startswith("nginx") or result["hops"] == ["nginx 1.31"]


def test_a_password_beside_a_key_is_named_when_nginx_refuses_the_two(probe, serve):
    page = "<html><head><title>400 Bad Request</title></head><hr><center>nginx/1.22.1</center></html>"
    endpoint = serve(Reply([page], status=400))

    done = probe(profile_on("chat", endpoint, uri=endpoint.url.replace("//", "//ann:secret@")), "--json")

    assert "sent in the same header" in only(done)["help"]
