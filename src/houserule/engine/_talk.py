"""Who may talk to whom. The rules decide it; the words themselves never touch the game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Channel:
    """A private conversation that the rules have opened. `writers` may still write; all `members` read."""

    id: str
    title: str
    members: tuple[int, ...]
    writers: tuple[int, ...]


@dataclass(frozen=True)
class Talk:
    """Whether table chat and private messages are open, and any channels of the rules' own."""

    table: bool = True
    private: bool = True
    channels: tuple[Channel, ...] = ()
