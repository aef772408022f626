"""`skt serve`: answer the conformance protocol with our own rules."""

import sys

from skullking_tichu.cli.help import bilingual_command
from skullking_tichu.cli.options import output_options
from skullking_tichu.cli.output import notice
from skullking_tichu.core.text import Text


@bilingual_command(
    "serve",
    Text(
        "Answer the conformance protocol with our own rules.\n\nReads one JSON request a line from standard input, and "
        "writes one reply a line, until the input ends.",
        "적합성 프로토콜에 이 도구의 규칙으로 답합니다.\n\n입력이 끝날 때까지 표준 입력에서 JSON 요청을 한 줄씩 읽고 "
        "응답을 한 줄씩 씁니다.",
    ),
    """echo '{"game": "skull-king", "ask": "trick", "input": {"cards": ["pirate", "mermaid"]}}' | skt serve""",
)
@output_options
def command() -> None:
    from skullking_tichu.conformance.reference import serve

    if sys.stdin is None:
        return
    if sys.stdin.isatty():
        notice(Text("One JSON request a line; Ctrl-D ends.", "한 줄에 JSON 요청 하나씩 입력하세요. Ctrl-D로 끝냅니다."))
    serve(sys.stdin.buffer, sys.stdout.buffer)
