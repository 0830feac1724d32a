"""Scripts and stylesheets without their comments and spacing.

rjsmin and rcssmin have wheels only for Linux, and our users have no compiler. This is enough for
what Prettier has formatted, where each statement ends in a semicolon.
"""

import re

_COMMENT = r"/\*.*?\*/"
_STRING = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' """
_PLAIN_TEMPLATE = r"`(?:[^`\\]|\\.)*`"
_PLACEHOLDER = rf"\$\{{ (?: [^`{{}}] | {_PLAIN_TEMPLATE} | \{{[^{{}}]*\}} )* \}}"
_TEMPLATE = rf"` (?: {_PLACEHOLDER} | [^`\\] | \\. )* `"
# Prettier puts it after an operand, between spaces. Any other slash opens a pattern.
_DIVISION = r"(?<=[\w)\]][ ]) /=? (?=\s)"
_PATTERN = r"/ (?: \[(?:[^\]\\\n]|\\.)*\] | [^/\\\n] | \\. )+ /"

_SCRIPT = re.compile(
    rf"""(?P<gap> (?: \s | {_COMMENT} | //[^\n]* )+ )
    | {_STRING} | {_TEMPLATE} | {_DIVISION} | {_PATTERN}""",
    re.VERBOSE | re.DOTALL,
)
_STYLESHEET = re.compile(rf"(?P<gap> (?: \s | {_COMMENT} )+ ) | {_STRING}", re.VERBOSE | re.DOTALL)

# The characters on both sides of a gap that must stay a space: `const a`, `a - -b`, `/a/ in b`.
_APART_IN_A_SCRIPT = re.compile(r"[\w$/][\w$]|\+\+|--|//")
# A space is a selector's "inside", and `calc` needs it around a sign.
_APART_IN_A_STYLESHEET = re.compile(r"[^{};,>:(][^{};,>)]")


def lean_script(source: str) -> str:
    return _closed_up(source, _SCRIPT, _APART_IN_A_SCRIPT)


def lean_stylesheet(source: str) -> str:
    return _closed_up(source, _STYLESHEET, _APART_IN_A_STYLESHEET)


def _closed_up(source: str, parts: re.Pattern[str], apart: re.Pattern[str]) -> str:
    def shortened(part: re.Match[str]) -> str:
        if not part["gap"]:
            return part[0]
        start, end = part.span()
        neighbours = source[start - 1 : start] + source[end : end + 1]
        return " " if apart.fullmatch(neighbours) else ""

    return parts.sub(shortened, source)
