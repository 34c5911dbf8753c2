import pytest

from citegauge.generator import languages
from citegauge.generator.passages import find_passages, plain

ASKED = [
    ("en", "He released Harbour Lights in 2004.", "In what year was Harbour Lights released?", "2004"),
    (
        "en",
        "The Dovford Ferry Company was founded in 1871.",
        "In what year was the Dovford Ferry Company founded?",
        "1871",
    ),
    (
        "en",
        "After the founding of the Kelwick Bank in 1788, trade grew.",
        "In what year was the founding of the Kelwick Bank?",
        "1788",
    ),
    ("en", "The default session timeout is 30 seconds.", "What is the default session timeout?", "30 seconds"),
    (
        "en",
        "The `flush` method writes pending rows to the journal.",
        "Which method writes pending rows to the journal?",
        "flush",
    ),
    ("ko", "요청 제한 시간의 기본값은 30초입니다.", "요청 제한 시간의 기본값은 몇 초인가요?", "30초"),
    ("ko", "법인카드 월 사용 한도는 200만 원임.", "법인카드 월 사용 한도는 얼마인가요?", "200만 원"),
    (
        "ko",
        "인슐린은 췌장의 베타 세포에서 분비되는 호르몬이다.",
        "췌장의 베타 세포에서 분비되는 호르몬은 무엇인가요?",
        "인슐린",
    ),
    ("ja", "青川鉄道の本社は1925年に港町へ移転した。", "青川鉄道の本社は何年に港町へ移転したか？", "1925年"),
    ("zh", "青川大桥于2009年建成通车，全长1480米。", "青川大桥于哪一年建成通车？", "2009年"),
]

NOT_ASKED = [
    ("en", "The Kelwick Bank did not open a branch in Dovford.", "Dovford"),
    ("en", "A committee headed by Ada Marn in July 1961, to choose a route, represented a turning point.", "July 1961"),
    ("en", "The string form is obtained from the Kelwick parser during compilation.", "string form"),
    ("en", "This was announced there in 1950.", "1950"),
    ("ko", "한울시는 전기버스 보조금을 늘린다고 15일 밝혔다.", "15일"),
    ("ko", "다음 각 호의 서류는 30일 이내에 제출한다.", "30일"),
    ("ja", "青川県では、毎年220万 - 250万トンの米が生産されている。", "250万トン"),
    ("zh", "青川大桥的维修工程十分昂贵。", "十分"),
]


@pytest.mark.parametrize(("code", "sentence", "query", "answer"), ASKED)
def test_a_sentence_becomes_a_question_in_its_language(code, sentence, query, answer):
    assert languages.detect(sentence) == code
    assert (query, answer) in [(asked.query, asked.answer) for asked in languages.load(code).ask(sentence)]


@pytest.mark.parametrize(("code", "sentence", "answer"), NOT_ASKED)
def test_what_would_be_garbled_or_cut_is_not_asked(code, sentence, answer):
    assert answer not in [asked.answer for asked in languages.load(code).ask(sentence)]


@pytest.mark.parametrize(
    ("vague", "precise", "answer"),
    [
        ("The average size was 3.62.", "The average size of a Dovford household was 3.62.", "3.62"),
        ("The thread received 140 replies.", "The Dovford petition received 140 replies.", "140"),
        ("`finish()` knows the final count.", "`finish()` knows the final count of `Ledger` rows.", "finish"),
    ],
)
def test_a_question_that_has_lost_its_topic_ranks_far_below_one_that_names_it(vague, precise, answer):
    def best(sentence):
        return max(asked.quality for asked in languages.load("en").ask(sentence) if asked.answer == answer)

    assert best(vague) < 0.65 * best(precise)


def test_a_korean_clause_is_asked_though_its_neighbour_points_elsewhere():
    sentence = "한울시는 전기버스 보조금을 30일 이내에 지급하며, 다음 각 호의 서류는 보관한다."
    assert "30일" in [asked.answer for asked in languages.load("ko").ask(sentence)]


def test_code_headings_and_cut_sentences_are_not_prose():
    text = "# Setup.\n\nDr. Marn wrote the [guide](x.md)\nin **1990**.\n\n```sh\nrun it.\n```\n\nA chunk ends in the"
    assert [plain(text[start:end]) for start, end in find_passages(text).sentences] == [
        "Dr. Marn wrote the guide in 1990."
    ]
