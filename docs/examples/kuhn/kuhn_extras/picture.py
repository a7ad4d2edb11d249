"""A view of Kuhn poker, for `rulebook.render`."""

from html import escape

from kuhn import View

from rulebook import Voice, extras


class KuhnPicture(extras.Picture[View]):
    def text(self, view: View, voice: Voice) -> str:
        cards = [card or "?" for card in view.cards] + ["-", "-"]
        lines = (f"{voice.name(n)} [{cards[n]}] {' '.join(view.moves[n::2])}" for n in (0, 1))
        return "\n".join(line.rstrip() for line in lines)

    def svg(self, view: View, voice: Voice) -> str:
        lines = self.text(view, voice).splitlines()
        rows = (
            f'<text x="12" y="{28 * n}">{escape(line)}</text>' for n, line in enumerate(lines, 1)
        )
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 280 72" width="280" fill="white">'
            f'<rect width="280" height="72" rx="8" fill="darkgreen"/>{"".join(rows)}</svg>'
        )


EXTRA = KuhnPicture()
