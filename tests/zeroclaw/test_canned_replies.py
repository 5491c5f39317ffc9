"""ZeroClaw's fixed failure replies are told from answers."""

import textwrap

import pytest

from zcdiag.zeroclaw.canned_replies import Canned, canned_failure

FORMAT_ERROR = (
    "I generated an internal tool-call format error and could not complete this request. Please try again."
)


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (FORMAT_ERROR, Canned.TOOL_FORMAT),
        (f"Let me look.{FORMAT_ERROR}", Canned.TOOL_FORMAT),
        (f"{FORMAT_ERROR}\n\n⚡ The requested model was unavailable.", Canned.TOOL_FORMAT),
        (textwrap.fill(FORMAT_ERROR, 30), Canned.TOOL_FORMAT),
        ("我生成了内部工具调用格式错误，无法完成此请求。请重试。", Canned.TOOL_FORMAT),
        ("⚠ I couldn\u2019t complete that request.", Canned.FAILED),
        ("🚫 No puedo ayudarte con esa solicitud.", Canned.REFUSED),
        ("Cette requête n'a pas été traitée : policy", Canned.DROPPED),
        (
            "I was thinking about this: 2+2... but I didn't complete my response. "
            "Could you try asking again?",
            Canned.EMPTY,
        ),
        (
            "⚠️ Failed to initialize model_provider `x`. Please run `/models` to choose another "
            "model_provider.\nDetails: no key",
            Canned.MISCONFIGURED,
        ),
    ],
)
def test_a_canned_reply_names_its_failure(reply, kind):
    assert canned_failure(reply).kind is kind


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Order 42 is shipped.",
        f'The log says "{FORMAT_ERROR}" twice.',
        "I couldn't complete that request.",
    ],
)
def test_an_answer_is_none_even_if_it_quotes_one(reply):
    assert canned_failure(reply) is None
