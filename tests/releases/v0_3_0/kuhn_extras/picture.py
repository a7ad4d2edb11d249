"""A view of Kuhn poker as text, for `render.text` and the command."""

from kuhn import View

from rulebook import Voice, extras


class KuhnPicture(extras.Picture[View]):
    def text(self, view: View, voice: Voice) -> str:
        cards = [card or "?" for card in view.cards] + ["-", "-"]
        lines = (f"{voice.name(n)} [{cards[n]}] {' '.join(view.moves[n::2])}" for n in (0, 1))
        return "\n".join(line.rstrip() for line in lines)


EXTRA = KuhnPicture()
