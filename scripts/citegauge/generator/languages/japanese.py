"""Japanese questions: the question word takes the answer's place. MeCab with IPADIC finds names and verbs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import fugashi
import ipadic

from citegauge.generator.passages import without_asides
from citegauge.generator.question import Question, length_fit

_NUMBER = r"\d[\d,.]*(?:[十百千万億兆]+\d*)*|[二三四五六七八九十百千][一二三四五六七八九十百千万億]*"
_MEASURE = re.compile(
    r"(?<!から)(?<![-–] )(?<![\d.,年月第〜～~–－\-一-鿿A-Za-z])約?"
    r"(?:(?P<date>(?:紀元前|明治|大正|昭和|平成|令和)\d+年(?:\d+月(?:\d+日)?)?"
    r"|\d{3,4}年(?!代)(?:\d+月(?:\d+日)?)?|\d+月\d+日|\d\d?世紀|\d{3}0年代)"
    rf"|(?:{_NUMBER}) ?(?:(?P<duration>年間|日間|週間|時間|[かヶカ箇]月|年|日|分(?!の)|秒)"
    r"|(?P<amount>円|ドル|ユーロ)|(?P<percentage>[%％]|パーセント)"
    r"|(?P<quantity>人|名|個|件|回|歳|倍|台|種類|[かヶカ]国|社|校|本|冊|文字|議席|票|隻|機|基|駅|曲|階|位|度|点|世帯|トン|(?:平方|キロ|センチ)*メートル|[kcm]?m|[km]?g|[KMG]B)))"
    r"(?!から\d|および|[とや]\d)(?=[ぁ-ん、]|以[上下内]|未満|$)"
)
_CONNECTIVE = re.compile(
    r"^(?:また|しかしながら|しかし|なお(?=、)|ただし|さらに|そして|一方で?|例えば|たとえば|その後|そのため|このため|そこで|つまり|特に|ちなみに|ただ(?=、)|事実(?=、)|具体的には|ところが|もっとも)、?"
)
_POINTS_ELSEWHERE = re.compile(
    r"[こそ](?:の|れ|こ|う)|彼|同[年国社氏法条]|[上下前後][記述]|以下の|次の|前[項条]|翌|^[のはをにがと、]|「」"
)
_NAMING = re.compile(r"と(?:呼[ばぶん]|い[ういわ]|称[さすし]|名付)")
_SCENE = re.compile(r"(?:は|にかけて|も|ため|結果|後|際|ように|ともに|対し|して|って|いて)、|では(?![、なあ])")
_PAST = {"い": "った", "ち": "った", "り": "った", "き": "いた", "ぎ": "いだ", "び": "んだ", "み": "んだ"}
_QUESTION_WORDS = {"人名": "誰", "地域": "どこ", "組織": "どこ"}


@dataclass(frozen=True, slots=True)
class _Token:
    start: int
    end: int
    # IPADIC: part of speech in four levels, conjugation type, conjugated form, dictionary form.
    features: tuple[str, ...]


class Japanese:
    code = "ja"

    def __init__(self) -> None:
        self._tagger = fugashi.GenericTagger(ipadic.MECAB_ARGS)

    def promise(self, raw: str) -> float:
        if not 12 < len(raw) < 300 or not raw.endswith("。"):
            return 0
        return 2 + 2 * bool(_MEASURE.search(raw) or _NAMING.search(raw)) - (len(raw) > 90)

    def ask(self, sentence: str) -> Iterator[Question]:
        sentence = _CONNECTIVE.sub("", without_asides(sentence)).rstrip("。")
        tokens = self._tag(sentence)
        if not tokens:
            return
        runs = list(_noun_runs(sentence, tokens))
        yield from _ask_of_participles(sentence, tokens, runs)
        for start, end, kind, asked_by, quality in (*_measures(sentence), *_names(sentence, tokens, runs)):
            clauses = list(_clause_ends(sentence, tokens, is_dated=kind == "date"))
            stop, ending = next(((stop, ending) for stop, _, ending in clauses if stop >= end), (0, None))
            if ending is None:
                continue
            begin = max((after for _, after, _ in clauses if after <= start), default=0)
            # The answer may belong to a relative clause after it, and the question is then about something else.
            inside = [token.features[0] for token in tokens if end <= token.start < stop]
            if any(pair in (("動詞", "名詞"), ("助動詞", "名詞")) for pair in pairwise(inside)):
                quality *= 0.7 if kind in ("date", "name", "term") else 0.8
            after = _after(sentence[end:stop], kind, asked_by) + ending + "か？"
            for lead in _leads(sentence, begin, start):
                query = "".join(sentence[a:b] for a, b in lead) + asked_by + after
                if _POINTS_ELSEWHERE.search(query):
                    continue
                spans, kept = [(tokens[first].start, tokens[last].end) for first, last in runs], [*lead, (end, stop)]
                anchors = tuple(sentence[s:e] for s, e in spans if e - s > 1 and any(a <= s < e <= b for a, b in kept))
                fit = length_fit(len(anchors), 2, 6) * length_fit(len(query), 14, 45)
                fit *= (1 if re.search("[はが]", query) else 0.7) * (0.85 if lead[-1][0] else 1)
                subject = anchors[0] if anchors and query.startswith(anchors[0] + "は") else ""
                yield Question(query, sentence[start:end].strip("「」『』`約"), kind, anchors, quality * fit, subject)

    def ask_cell(self, subject: str, attribute: str) -> str:
        return f"{subject}の{attribute}は何か？"

    def ask_both(self, question: Question, other_subject: str) -> str:
        rest = question.query.removeprefix(question.subject).replace("は", "はそれぞれ", 1)
        return f"{question.subject}と{other_subject}{rest}"

    def ask_onward(self, bridge: Question, fact: Question) -> str:
        thing = "その人物" if "誰" in bridge.query else "それ"
        return f"{bridge.query}また、{thing}{fact.query.removeprefix(fact.subject)}"

    def _tag(self, sentence: str) -> list[_Token]:
        tokens, at = [], 0
        for word in self._tagger(re.sub(r"`[^`]*`|\0", lambda code: "X" * len(code[0]), sentence)):
            at += len(word.white_space)
            tokens.append(_Token(at, at + len(word.surface), tuple(word.feature)))
            at += len(word.surface)
        return tokens


def _ask_of_participles(sentence: str, tokens: list[_Token], runs: list[tuple[int, int]]) -> Iterator[Question]:
    """From "the X founded in 1671", ask when X was founded."""
    spans = {tokens[first].start: tokens[last].end for first, last in runs}
    for start, end, kind, asked_by, _ in _measures(sentence):
        verb = re.match(r"に([^、はが]{1,20}?(?:され|ばれ|られ|かれ|われ)た)", sentence[end:])
        if kind == "date" and verb and (stop := spans.get(end + verb.end())) and sentence[stop : stop + 1] != "の":
            thing = sentence[end + verb.end() : stop]
            query = f"{thing}は{asked_by}{'' if asked_by == 'いつ' else 'に'}{verb[1]}か？"
            if len(thing) > 3 and not _POINTS_ELSEWHERE.search(query):
                yield Question(query, sentence[start:end], kind, (thing,), 0.9, thing, verb[1])


def _leads(sentence: str, begin: int, start: int) -> Iterator[list[tuple[int, int]]]:
    """What may stand before the answer: its whole clause, or that clause from after a phrase that sets the scene."""
    topic = re.match(r"[^、]{2,25}?は、?", sentence[:begin]) if "は" not in sentence[begin:start] else None
    yield [(0, topic.end() if topic else 0), (begin, start)]
    for comma in _SCENE.finditer(sentence, begin, start):
        yield [(comma.end(), start)]


def _after(words: str, kind: str, asked_by: str) -> str:
    """The words after the answer, with the particle that a question word takes."""
    if kind in ("name", "term"):
        return re.sub("^は、?", "が", words)
    if asked_by == "いつ":
        return re.sub("^には?、?", "", words)
    return re.sub("^(?:には、?|、)", "に", words) if kind == "date" else words


def _measures(sentence: str) -> Iterator[tuple[int, int, str, str, float]]:
    for match in _MEASURE.finditer(sentence):
        kind = str(match.lastgroup)
        asked_by = "いくら" if kind == "amount" else "何" + match[kind]
        if kind == "date":
            asked_by = "何" + unit[0] if (unit := re.search("(?:年代?|世紀)$", match[0])) else "いつ"
        yield *match.span(), kind, asked_by, 0.7 if kind == "date" and sentence.startswith("の", match.end()) else 1.0


def _noun_runs(sentence: str, tokens: list[_Token]) -> Iterator[tuple[int, int]]:
    first = None
    for at, token in enumerate([*tokens, _Token(0, 0, ("", ""))]):
        part, kind = token.features[:2]
        is_noun = (
            part in ("名詞", "接頭詞") and kind not in ("非自立", "代名詞") and sentence[token.start] not in ",、「」"
        )
        if is_noun or (first is not None and sentence[token.start : token.end] in ("・", "＝")):
            first = at if first is None else first
        elif first is not None:
            is_verb_stem = part == "動詞" and tokens[at - 1].features[1] == "サ変接続"
            if at - 1 - is_verb_stem >= first:
                yield first, at - 1 - is_verb_stem
            first = None


def _names(
    sentence: str, tokens: list[_Token], runs: list[tuple[int, int]]
) -> Iterator[tuple[int, int, str, str, float]]:
    for quoted in re.finditer(r"[「『][^「」『』、]{2,20}[」』]", sentence):
        if _NAMING.match(sentence, quoted.end()):
            yield *quoted.span(), "term", "何", 0.95
    for first, last in runs:
        start, end = tokens[first].start, tokens[last].end
        # After の, と or a verb, the run is only the last part of a longer phrase.
        stands_alone = re.search(r"(?:^|[はがをにで]、?|から|[りしてもへ]、)$", sentence[:start])
        # A name is whole even so, and the words that describe it stay in the question.
        is_described = re.search("[のたる]$", sentence[:start])
        if not (stands_alone or is_described) or not 2 < end - start < 25:
            continue
        features = tokens[last].features
        is_term = features[1] != "副詞可能" and (last > first or sentence[start] < "一")
        if _NAMING.match(sentence, end) and stands_alone:
            yield start, end, "term", "何", 0.95
        elif not re.match("[はがをにでへ]|から", sentence[end:]) or tokens[first].features[1] in ("数", "副詞可能"):
            continue
        elif features[1] == "固有名詞" and len(features) > 7 and features[2] in _QUESTION_WORDS:
            yield start, end, "name", _QUESTION_WORDS[features[2]], 0.85 if stands_alone else 0.72
        elif is_term and stands_alone and re.match("[をが]|によって|により", sentence[end:]):
            yield start, end, "term", "何", 0.75 if sentence[end] == "を" else 0.68
        elif is_term and re.fullmatch("であ(?:る|った)", sentence[end:]) and features[1] != "サ変接続":
            yield start, end, "term", "何", 0.68


def _clause_ends(sentence: str, tokens: list[_Token], is_dated: bool) -> Iterator[tuple[int, int, str | None]]:
    """Where each clause is cut, where the next starts, and what closes it before か (None if nothing can)."""
    is_past = sentence.endswith(("た", "んだ"))
    for token in tokens:
        word, (part, kind, _, _, conjugation, form) = sentence[token.start : token.end], token.features[:6]
        if not sentence.startswith("、", token.end):
            continue
        if kind == "接続助詞" and word in ("が", "ものの", "ので"):
            yield token.start, token.end + 1, None if sentence[token.start - 1] in "だな" else ""
        elif word in ("ため", "から", "ほか", "際", "後") and re.search("[たるい]$", sentence[: token.start]):
            yield token.start, token.end + 1, ""
        elif part in ("動詞", "助動詞") and form == "連用形":
            base = "いる" if word == "おり" else token.features[6]
            if (is_past or is_dated) and word != "おり":
                is_regular = conjugation.startswith(("一段", "サ変")) or word.endswith("し")
                base = word + "た" if is_regular else _PAST.get(word[-1], "") and word[:-1] + _PAST[word[-1]]
            yield token.start, token.end + 1, base if base and base != "だ" else None
    if sentence.endswith("だ") and not is_past:
        yield len(sentence) - 1, len(sentence), ""
    else:
        yield len(sentence), len(sentence), "" if tokens[-1].features[0] in ("動詞", "助動詞", "形容詞") else None
