"""Synthetic documents for the case generator. Every name in them is made up."""

from itertools import product

from citegauge.generator.corpus import Document

TOWNS = ["".join(parts) for parts in product(["Bral", "Dov", "Kel", "Marn", "Tarv", "Zel"], ["wick", "ford", "mouth"])]

KOREAN = [
    Document("ko-1", "# 안내\n\n연차휴가는 사용일 3일 전까지 전자결재 시스템으로 신청해야 한다.", "근태 규정"),
    Document("ko-2", "한울대교 관리소는 교량 안전점검 보고서를 15년 동안 보관하여야 한다.", "시설 지침"),
]


def ferries(towns=TOWNS):
    """One plain fact a document, and a sentence of boilerplate."""
    return [
        Document(
            f"note-{town[::-1].lower()}",
            f"The {town} Ferry Company was founded in {1850 + TOWNS.index(town)}. "
            "The Harbour Registry keeps customer records for 90 days.",
            f"Leaflet {TOWNS.index(town) + 100}",
        )
        for town in towns
    ]
