"""A synthetic corpus about made-up places, and a catalogue that describes them in other words."""

import random
from itertools import product

from citegauge.generator.case_file import Case
from citegauge.generator.corpus import Document

_TOWNS = ("Alderwick", "Brindlemere", "Corvane", "Dunmarrow", "Elsmoor", "Farrowgate", "Glenholt", "Harthwaite")
_SITES = ("Lighthouse", "Observatory", "Aqueduct", "Shipyard", "Granary", "Foundry")
_PLACES = ("northern", "southern", "eastern", "western", "upper", "lower", "central", "outer")
_MATERIALS = ("copper", "granite", "timber", "steel", "brick", "glass", "slate", "bronze")
# Each is a kind of fact: the things that it can be about, the sentence, and the range of its number.
_FACTS = (
    (("gate", "tower", "bridge", "dome"), "The {} was completed in {}.", (1820, 1990)),
    (("cistern", "tank", "basin"), "The {} holds {:,} litres of rainwater.", (1200, 9800)),
    (("staircase", "roof", "walkway"), "The repair of the {} cost ${:,}.", (11000, 98000)),
    (("crane", "winch", "hoist"), "The {} must be inspected every {} days.", (21, 180)),
)
_OFFICES = ("Works Office", "Harbour Board", "Heritage Trust", "Water Council")
# The catalogue spells a keeper as the text does for one site in this many, and as a code for the rest.
_SPELLED_OUT = 12
# The system never indexes these, so a question on them has no answer.
WITHHELD = [
    Document(f"withheld-{number}", text, "Unindexed notes (synthetic)")
    for number, text in enumerate(
        [
            "The annual lantern regatta was founded in 1952. The regatta committee has 14 volunteers.",
            "The municipal beekeeping licence costs $85. The apiary register was introduced in 1978.",
            "The orchard railway carries 4,300 passengers each summer. The cider festival was established in 1961.",
            "The puppet theatre archive contains 2,750 marionettes. The touring puppet company was formed in 1934.",
        ]
    )
]


def synthetic_corpus() -> tuple[list[Document], list[Case]]:
    """The documents, and gold cut from the catalogue: true, but not in the words of any document."""
    draw = random.Random(0)
    titles = [" ".join(parts) for parts in product(_TOWNS, _SITES)]
    subjects = [draw.sample(list(product(_PLACES, _MATERIALS, things)), len(titles)) for things, _, _ in _FACTS]
    documents, catalogue = [], []
    for number, title in enumerate(titles):
        facts = [
            sentence.format(" ".join(own[number]), draw.randint(*span))
            for own, (_, sentence, span) in zip(subjects, _FACTS, strict=True)
        ]
        draw.shuffle(facts)
        office = draw.randrange(len(_OFFICES))
        text = " ".join([*facts, f"The {_OFFICES[office]} maintains the site."])
        documents.append(Document(f"site-{number:02}", text, f"{title} (synthetic)"))
        catalogue.append(
            Case(
                case_id=f"catalogue-{number:02}",
                query=f"Who maintains the {title}?",
                expected_terms=[f"DEPT-0{office + 1}" if number % _SPELLED_OUT else _OFFICES[office]],
                expected_doc_ids=[documents[-1].doc_id],
                surface="catalogue",
            )
        )
    return documents, catalogue
