"""A command of the window, with its keys and when it applies."""

from collections.abc import Callable
from dataclasses import dataclass

from htrdesk.ui.desk import Desk
from htrdesk.ui.scan.page_view import Tool


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    keys: str
    """Several are parted by "; ". Keys in brackets are only shown: the text editor handles them itself."""
    run: Callable[[], object]
    enabled: Callable[[], object] | None = None
    checked: Callable[[], object] | None = None


Section = list[Command | None]
"""None is a separator."""


def tool_command(
    desk: Desk, name: str, text: str, keys: str, tool: Tool, enabled: Callable[[], object] | None = None
) -> Command:
    view = desk.page_view
    return Command(
        name,
        text,
        keys,
        lambda: view.set_tool(Tool.CHOOSE if view.tool == tool else tool),
        enabled or (lambda: desk.session.summary),
        lambda: view.tool == tool,
    )
