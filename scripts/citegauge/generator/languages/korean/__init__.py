"""Korean questions: the question word takes the answer's place, and Kiwi conjugates the clause's last verb."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from kiwipiepy import Kiwi, Token

from citegauge.generator.languages.korean.answers import Answer, find_measures, find_names, noun_runs
from citegauge.generator.passages import without_asides
from citegauge.generator.question import Question, length_fit

_FACT = re.compile(r"\d ?(?:[년일명원회배%초분개위자번세천만억]|시간|퍼센트|k?m)|[\"”]이?란 |라고 (?:한|합|부)")
_NAMED = re.compile(r"`|장관|청장|위원회|[A-Z]")
_POINTS_ELSEWHERE = re.compile(
    r"(?<![^ ])(?:(?:이|그|저|위|아래|앞|다음|이런|그런|이러한|그러한|이번|같은 [조항법표해호]\S*"
    r"|각 [호목]\S*|(?:본문|단서|전조|전항)[에의]|별표|별지|그중|예시\S*|예제\S*|지금은|비록|이때|이후|이들\S*"
    r"|[이그]것\S*|[이그][를는가의에와로]\S*|여기\S*|[이그]렇게|위의|위와"
    r"|아래[의와에는]\S*|다음[과은의]|우리[는가의를]?|저희\S*|여러분\S*)(?![^ ,])"
    r"|제\d+[조항호])|[을를는은] 대신 "
)
_ARTICLE = (
    r"(?:「[^」]*」 ?|같은 [법조항] |[법영] |시행령 )*제\d+[조항호][제조항호의목가나다\d]*"
    r"(?: (?:본문|단서|전단|후단|각 호))?"
)
# A statute's pointers to other provisions say nothing about content, and would hand a retriever the article number.
_POINTER = re.compile(
    rf"{_ARTICLE}(?:(?:,|ㆍ| 및| 또는|부터|[과와]) ?{_ARTICLE}(?:까지)?)*"
    r"(?:의 규정)?(?:에 (?:따라|따른|의한|의하여)|에도 불구하고|에서|의) "
    r"(?!사항|규정|경우|어느|사유|것|행위)"
    r"|\S+(?:령으로|[이가]) 정하는 바에 (?:따라|의하여) "
)
_CONNECTIVE = re.compile(
    r"^(?:(?:다만|또한|또|그러나|하지만|그리고|따라서|그래서|한편|즉|특히|반면|대신|예를 들어"
    r"|이 경우|이후|그 후|결국|그런데|게다가|이제),? )+"
)
_DEFINITION = re.compile(
    r"(?:.*에서 )?[\"“']([^\"”']{2,25})[\"”'](?:이?란|이?라 함은) (.{8,}[을를]) (?:말한다|말합니다|의미한다|뜻한다)"
)
# "He", and the "this" of "this novel". Korean does without them.
_BACK_REFERENCE = re.compile(r"^(?:그|그녀|그들|이들)[은는] |^이 (?=[가-힣]{2,6}[은는] )")
# Notices and handbooks end a sentence on a noun.
_NOTE_ENDINGS = {"함": "한다", "됨": "된다", "임": "이다", "음": "다"}
_ENTRY = re.compile(r"^(`[^`]+`) ?: ")
_COORDINATING = {"고", "며", "으며", "지만", "으나", "나", "되", "는데", "ᆫ데", "은데"}
# Every place where one of those endings may close a clause, found without tagging.
_MAY_END_CLAUSE = re.compile(r"(?:[고며나],|[었았였했겠]고|으며|으나|지만,?|[되데],?) ")
# The form after a final consonant, and the form after a vowel.
_PARTICLE_PAIRS = [("이라", "라"), ("으로", "로"), ("은", "는"), ("을", "를"), ("과", "와"), ("이", "가")]
_LIGHT_NOUN = re.compile("경우|다음|사항|필요|이[상하내후전]|해당|관련|범위|정도|동안|당시|각각|자신|여부|일반적?")


class Korean:
    code = "ko"

    def __init__(self) -> None:
        # With no workers Kiwi starts no thread, so the process is safe to fork. It warns that 0 once meant all cores.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            # The dictionary of multi-word names doubles the start-up time, and a run of nouns is kept whole anyway.
            self._kiwi = Kiwi(num_workers=0, load_multi_dict=False, load_typo_dict=False)

    def promise(self, raw: str) -> float:
        if (
            not 15 < len(raw) < 350
            or not re.search(r"(?:[다요함됨임]|[었았였했]음)[.\"”*]+$", raw)
            or raw.endswith("세요.")
        ):
            return 0
        has_fact, has_name = bool(_FACT.search(raw)), bool(_NAMED.search(raw))
        return 3 + 2 * has_fact + has_name - (len(raw) > 130) - 1.5 * ("다음" in raw)

    def ask(self, sentence: str) -> Iterator[Question]:
        sentence = _POINTER.sub("", _CONNECTIVE.sub("", without_asides(sentence))).rstrip(". ")
        sentence = _ENTRY.sub(r"\1는 ", sentence)
        sentence, n_dropped = _BACK_REFERENCE.subn("", sentence)
        if not sentence:
            return
        sentence = sentence[:-1] + _NOTE_ENDINGS.get(sentence[-1], sentence[-1])
        if definition := _DEFINITION.fullmatch(sentence):
            yield from self._ask_for_term(definition[1], definition[2])
            return
        # Tagging takes most of the time, and a question would keep whatever spoils its clause.
        if all(map(_is_spoilt, _MAY_END_CLAUSE.split(sentence))):
            return
        tokens = self._tag(sentence)
        for answer in (*find_measures(sentence, tokens), *find_names(sentence, tokens)):
            yield from self._ask_in_place(sentence, tokens, replace(answer, quality=answer.quality * 0.85**n_dropped))

    def ask_cell(self, subject: str, attribute: str) -> str:
        return f"{subject}의 {_attach(attribute, '은')} 무엇인가요?"

    def ask_both(self, question: Question, other_subject: str) -> str:
        rest = question.query.removeprefix(question.subject)
        rest = re.sub(r"(?<= )(?=몇|며칠|얼마|언제|무엇|누구|어[느디떤])", "각각 ", rest, count=1)
        return f"{_attach(question.subject, '과')} {_attach(other_subject, rest)}"

    def ask_onward(self, bridge: Question, fact: Question) -> str:
        thing = "그 사람" if re.search("누[구가]", bridge.query) else "그곳" if "어디" in bridge.query else "그것"
        return f"{bridge.query} 그리고 {_attach(thing, fact.query.removeprefix(fact.subject))}"

    def _tag(self, sentence: str) -> list[Token]:
        # Code is one noun, whatever is inside. The mask has the same length, so offsets hold.
        masked = re.sub(r"`[^`]*`|[^\0-\uffff]", lambda code: "X" * len(code[0]), sentence)
        return list(self._kiwi.tokenize(masked + "."))[:-1]

    def _ask_for_term(self, term: str, meaning: str) -> Iterator[Question]:
        if not _POINTS_ELSEWHERE.search(meaning.replace("그 밖", "밖")) and "정하는" not in term:
            anchors = _anchors(meaning, self._tag(meaning), [(0, len(meaning))])
            quality = length_fit(len(anchors), 3, 8)
            yield Question(f"{meaning} 무엇이라고 하나요?", term, "term", anchors, quality)

    def _ask_in_place(self, sentence: str, tokens: list[Token], answer: Answer) -> Iterator[Question]:
        breaks = [at for at in range(len(tokens)) if _ends_clause(tokens, at)]
        last = next((at for at in breaks if tokens[at].end > answer.end), None)
        if last is None or not (ending := self._question_ending(tokens, last)):
            return
        stem_start, verb = ending
        if stem_start < answer.end:
            return
        start = max((tokens[at].end for at in breaks if at < last), default=0)
        lead = _lead(sentence, tokens, start, answer)
        before = " ".join(sentence[a:b].strip(", ") for a, b in lead).strip()
        after = sentence[answer.end : stem_start] + verb
        inside = [token for token in tokens if answer.end <= token.start < stem_start]
        is_subject = re.match("[은는이가] ", after) is not None
        is_measure = answer.kind not in ("name", "term", "identifier")
        is_topic = after[:1] in "은는"
        if is_subject and not is_measure:
            # A second topic makes the answer one of two things that the sentence contrasts.
            if any(token.tag == "JX" and token.form in "은는" for token in inside[1:]):
                return
            # So does a second subject, unless it has a verb of its own.
            if any(token.tag == "JKS" for token in inside[1:]) and not any(token.tag == "ETM" for token in inside):
                return
            after = "이" + after[1:]
        if answer.asked_by == "언제":
            after = re.sub("^(?:에는?|,) ", " ", after)
        asked = _attach(answer.asked_by, after).replace("누구가 ", "누가 ", 1)
        if is_subject and answer.asked_by.endswith(("무엇", "어느 기관")) and not answer.is_described:
            if re.search("[은는](?: |$)", before) or not (described := self._cleft(sentence, tokens, answer, last)):
                return
            asked = described
        query = f"{before} {asked}?".strip().replace(" ,", ",")
        if re.search("무엇|어떤|누구|어디", before + after):
            return
        if _is_spoilt(query):
            return
        kept = [*lead, (answer.end, stem_start)]
        anchors = _anchors(sentence, tokens, kept)
        own = [token for token in tokens if any(a <= token.start < b for a, b in kept)]
        has_subject = any(token.tag == "JKS" or (token.tag == "JX" and token.form in "은는") for token in own)
        if verb.startswith("인") and (not has_subject or re.search("에서?는$", before)):
            return
        quality = answer.quality * length_fit(sum(len(anchor.split()) for anchor in anchors), 3, 7)
        quality *= length_fit(len(query.split()), 4, 13)
        doubts = [
            (0.7, not has_subject),
            # The answer may then belong to an inner clause, and the question is about something else.
            (0.8 if is_measure else 0.6, not is_topic and _has_inner_clause(inside)),
            (0.6, not is_measure and re.search("않|아니|없|못", after)),
            (0.85, not is_measure and " 수 있" in after),
            (0.8, start > 0),
            (0.85, "," in query),
            (0.8, "해당 " in query),
        ]
        for factor, applies in doubts:
            quality *= factor if applies else 1
        text = re.sub(".*[《〈『](.*).", r"\1", sentence[answer.start : answer.end])
        text = re.sub(r"^(['\"])(.+)\1$|\(\)$", r"\2", text.split("`")[1]) if answer.kind == "identifier" else text
        subject = re.match(r"(.+?)(?:의(?= \S+[은는] )|[은는](?= ))", before + " ")
        is_noun = subject and any(anchor == subject[1].strip("`") for anchor in anchors)
        yield Question(query, text, answer.kind, anchors, quality, subject[1] if subject and is_noun else "")

    def _question_ending(self, tokens: list[Token], last: int) -> tuple[int, str] | None:
        """Where the clause's last verb starts, and that verb as a question."""
        stem = _stem(tokens, last)
        if stem is None:
            return None
        forms = [(token.form, token.tag) for token in tokens[stem:last]]
        # "Founded in 1950, and moved in 1960": Korean may mark the past on the last verb alone.
        if len(forms) == 1 and tokens[-2].tag == "EP" and tokens[-2].form in ("었", "았", "였"):
            forms.append(("었", "EP"))
        is_state = len(forms) == 1 and forms[0][1].startswith(("VA", "XSA", "VC")) and forms[0][0][-1] not in "있없"
        return tokens[stem].start, self._kiwi.join([*forms, ("은가요" if is_state else "나요", "EF")])

    def _cleft(self, sentence: str, tokens: list[Token], answer: Answer, last: int) -> str | None:
        """ "X does Y" becomes "What is it that does Y", which is how Korean asks for a thing as subject."""
        stem = _stem(tokens, last)
        if stem is None:
            return None
        body = sentence[answer.end + 2 : tokens[stem].start]
        is_body = answer.asked_by == "어느 기관"
        thing, asks = ("기관은", "어디인가요") if is_body else ("것은", f"{answer.asked_by}인가요")
        if tokens[stem].tag == "VCP":
            is_noun = body.strip() and tokens[stem - 1].tag != "NNB" and not body.endswith(("예정", "계획"))
            return f"{_attach(body, '은')} {asks}" if is_noun else None
        if tokens[stem].tag.startswith(("VA", "XSA", "VCN")) and tokens[stem].form != "있":
            return None
        ending = "은" if last > stem + 1 and tokens[stem].form != "있" else "는"
        return f"{body}{self._kiwi.join([(tokens[stem].form, tokens[stem].tag), (ending, 'ETM')])} {thing} {asks}"


def _is_spoilt(text: str) -> bool:
    """It points at something that a query would not hold, or is not plain prose."""
    return bool(_POINTS_ELSEWHERE.search(text) or re.search(r"[:;|<>{}=()]", re.sub("`.*?`", "", text)))


def _stem(tokens: list[Token], last: int) -> int | None:
    stem = last - 1
    while stem > 0 and tokens[stem].tag == "EP":
        stem -= 1
    is_statement = tokens[last].tag == "EC" or re.search("(?<!시)다$|[어에예]요$", tokens[last].form)
    return stem if is_statement and tokens[stem].tag.startswith(("V", "XSV", "XSA")) else None


def _ends_clause(tokens: list[Token], at: int) -> bool:
    token = tokens[at]
    if at == len(tokens) - 1:
        return token.tag in ("EF", "EC")
    if token.tag != "EC" or token.form not in _COORDINATING or tokens[at + 1].tag.startswith("VX"):
        return False
    # Without a comma, -고 and -며 also join verbs inside a relative or conditional clause.
    return tokens[at + 1].form == "," or token.form not in ("고", "며", "나") or tokens[at - 1].tag == "EP"


def _lead(sentence: str, tokens: list[Token], start: int, answer: Answer) -> list[tuple[int, int]]:
    """What stays before the answer: its own clause, after the sentence's topic if that clause has none."""
    topics = [token for token in tokens if token.tag == "JX" and token.form in "은는"]
    has_own = any(start <= token.start <= answer.end for token in topics)
    if start and not has_own and topics and topics[0].end < start:
        return [(0, topics[0].end), (start, answer.start)]
    return [(start, answer.start)]


def _has_inner_clause(tokens: list[Token]) -> bool:
    return any(
        token.tag in ("ETM", "ETN", "EC") and after.form != "수" and not after.tag.startswith("VX")
        for token, after in pairwise(tokens)
    )


def _anchors(sentence: str, tokens: list[Token], kept: list[tuple[int, int]]) -> tuple[str, ...]:
    spans = [(tokens[first].start, tokens[end - 1].end) for first, end in noun_runs(sentence, tokens)]
    phrases = [sentence[start:end] for start, end in spans if any(a <= start and end <= b for a, b in kept)]
    return tuple(phrase.replace("`", "") for phrase in phrases if len(phrase) > 1 and not _LIGHT_NOUN.fullmatch(phrase))


def _attach(word: str, rest: str) -> str:
    """Join a word to text that starts with a particle, in the form that the word's last sound asks for."""
    last = word.rstrip("`\"”'」")[-1:]
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
    else:
        final = 8 if last in "lL178" else int(last in "mnMN036" or re.search("[aeiou][kp]$|ng$", word) is not None)
    for closed, opened in _PARTICLE_PAIRS:
        for form in (closed, opened):
            if rest.startswith(form) and (len(closed) > 1 or rest[1:2] in ("", " ")):
                takes_closed = final and not (closed == "으로" and final == 8)
                return word + (closed if takes_closed else opened) + rest[len(form) :]
    return word + rest
