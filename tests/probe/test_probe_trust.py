"""Which certificates `zcdiag probe` and `--gateway` accept."""

import pytest
from certificates import CERTIFICATES, server_for
from model_endpoint import profile_on, serve_fixture  # noqa: F401
from probing import only, probe_fixture  # noqa: F401
from stream_endings import SOUND


@pytest.mark.parametrize("name", CERTIFICATES)
def test_only_a_server_that_zeroclaw_trusts_gets_the_key(probe, serve, tmp_path, name):
    case, (context, path) = CERTIFICATES[name], server_for(name, tmp_path)
    endpoint = serve(SOUND["chat"], tls=context)
    endpoint.url = endpoint.url.replace("127.0.0.1", case.host)

    result = only(probe(profile_on("chat", endpoint, tls_ca_cert_path=path), "--json"))

    assert result["accepted"] == (case.zeroclaw_accepts if case.probe_can_tell else None)
    assert bool(endpoint.seen) == bool(result["accepted"])
    assert result["accepted"] is not False or "tls_ca_cert_path" in result["help"]


@pytest.mark.parametrize("variable", [None, "SSL_CERT_FILE", "SSL_CERT_DIR"])
def test_the_environment_names_the_systems_roots(probe, serve, tmp_path, variable):
    context, path = server_for("from a CA", tmp_path)
    env = {variable: path if variable == "SSL_CERT_FILE" else str(tmp_path)} if variable else {}

    done = probe(profile_on("chat", serve(SOUND["chat"], tls=context)), "--json", env=env)

    assert only(done)["cause"] == (None if variable else "unreachable")


def test_https_to_a_plain_port_names_the_scheme(probe, serve):
    endpoint = serve(SOUND["chat"])
    endpoint.url = endpoint.url.replace("http", "https")

    assert "whichever that port speaks" in only(probe(profile_on("chat", endpoint), "--json"))["help"]


def test_a_local_gateway_is_trusted_by_the_systems_roots_and_reached_directly(zcdiag, serve, tmp_path):
    context, path = server_for("from a CA", tmp_path)
    gateway, proxy = serve(tls=context), serve()

    untrusted = zcdiag("explain", "--gateway", gateway.url)
    trusted = zcdiag(
        "explain", "--gateway", gateway.url, env={"SSL_CERT_FILE": path, "HTTPS_PROXY": proxy.url}
    )

    assert "CERTIFICATE_VERIFY_FAILED" in untrusted.err
    # This server knows no GET, so its refusal shows that the handshake is behind.
    assert ("501" in trusted.err, proxy.seen) == (True, [])
