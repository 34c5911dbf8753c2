"""Find the subject, verb and remainder of an English clause. What does not fit the grammar is left alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from citegauge.generator.languages.english.words import Words, verb_lemma

NOUN_PHRASE = r"D?[DS]?(?:R?J(?:&(?=J))?|[#PNMCQpY]|(?<![NMPCQ#Y])[EG](?=[NM]))*[NMPCQ#Y]"
PHRASE = re.compile(rf"{NOUN_PHRASE}(?:O{NOUN_PHRASE})*")
_SUBJECT = re.compile(
    rf"(?:[PNM]+,){{2,3}}&[PNM]+|(?:[DJX]O|R(?=#))?{NOUN_PHRASE}(?:(?:[OIT&]|[IO]G|E[IT]|XI){NOUN_PHRASE}){{0,3}}"
)
_OPENER = re.compile(r"[IRWGET][^,;]*,")
_BARE_OPENER = re.compile(r"ID?J?Y|R(?=[DP])")
_INSERT = re.compile(r",(?:[DWEIRJ][^,;]{0,25}|[NP][^,;&]{1,12}),(?=R?[AVE])")
_ITEM = rf"{NOUN_PHRASE}(?:[OI]{NOUN_PHRASE})?"
_LIST = re.compile(rf"(?:,{_ITEM}){{1,8}},?&(?=[DJNMPCQY#])|(?<=J),(?=J)|(?<=P),(?=P+(?:$|[,;]))")
_NEXT_PREDICATE = re.compile(r"&(?:R*[AVEBGXW]|[DS]?[JNMPCp]+R?[AVE]|R|I)")
_CHAIN = re.compile(r"A(?:R*[ABEG])*")
_NEXT_CLAUSE = {"while", "whereas", "because", "although", "though", "but", "so", "yet", "whilst"}
_CONDITION = {"if", "when", "unless", "whenever", "once", "where"}
_NAME = re.compile(r"(?<![JNPp&O,D])D?(?:P+(?:OD?P+)?|C)(?=,)")
_NAMING = re.compile(r"(?:also |often |commonly |usually |now )?(called|termed|dubbed|known as|referred to as) ")


@dataclass(frozen=True, slots=True)
class Clause:
    """Positions count words. `opener` is a phrase before the subject, and `rest` to `end` follows the verbs."""

    opener: tuple[int, int]
    subject: tuple[int, int]
    rest: int
    end: int
    verbs: str
    # What a question moves to the front: the clause's own auxiliary, or the right form of "do".
    auxiliary: str
    # The verbs that then stay behind.
    remaining_verbs: str

    def condition(self, words: Words) -> bool:
        return self.opener[0] < self.opener[1] and words.words[self.opener[0]].lower() in _CONDITION


def find_clauses(words: Words) -> Iterator[Clause]:
    clauses = list(_stated_clauses(words))
    yield from clauses
    yield from _side_remarks(words, clauses)
    yield from _namings(words)
    yield from _descriptions(words, clauses)


def whole_sentence(words: Words) -> Clause | None:
    """A sentence split at its first verb, unparsed. It serves questions that move no word."""
    if match := re.match(r"[DJNMPCp][^;?AVE]{0,17}(?=[AVE])", words.classes):
        verb = match.end()
        # "A committee headed by X" has not reached its verb yet.
        if re.match("[NM]E[IT]", words.classes[verb - 1 :]) and re.search(",R?[AVE]|[AV]", words.classes[verb:]):
            return None
        return Clause((0, 0), (0, verb), verb + 1, len(words.words), words.words[verb], "", "")
    return None


def _stated_clauses(words: Words) -> Iterator[Clause]:
    classes = words.classes
    starts = {0} | {match.end() for match in re.finditer(r";&?", classes)}
    # After a list, ", and" starts the last item and not a clause.
    starts |= {match.end() for match in re.finditer(r"[AVEB][^,;]*,&", classes)}
    for at, word in enumerate(words.words):
        reports = word == "that" and classes[at - 1] in "EVBY" and "not" not in words.words[:at]
        is_joint = word.lower() in _NEXT_CLAUSE and (word not in ("so", "but", "yet") or classes[at - 1] == ",")
        # "When the road was built in 1950, ..." states a fact. Without a date it may be a condition.
        is_dated = word.lower() in ("when", "after", "since", "until") and re.match("[^,]*E[^,]*IY", classes[at:])
        if reports or is_joint or (is_dated and classes[at + 1] in "DP"):
            starts.add(at + 1)
    for start in sorted(starts):
        # "However, in 1950, the ..." has two openers, and the last one is kept.
        openers = [(start, start)]
        while len(openers) < 3 and (opener := _OPENER.match(classes, start)):
            openers.append((start, opener.end() - 1))
            start = opener.end()
        bare = _BARE_OPENER.match(classes, openers[0][0])
        clause = _clause(words, bare.span(), bare.end()) if bare else None
        if clause := clause or _clause(words, openers[-1], start):
            yield clause
            # In "X was founded in 1900 and has 40 members" the second verb shares the subject.
            joint = re.match(r",?&(?=R?([AVE]))", classes[clause.end :])
            shares = joint and "W" not in classes[clause.rest : clause.end] and not clause.condition(words)
            if (
                joint
                and shares
                and (
                    joint[1] != "E"
                    or (clause.auxiliary == "did" and joint[0][0] == ",")
                    or _is_past(words, clause, joint.end())
                )
            ):
                yield from filter(None, [_predicate(words, (0, 0), clause.subject, clause.end + joint.end())])


def _is_past(words: Words, clause: Clause, offset: int) -> bool:
    """After "and", a verb in -ed with a determiner behind it is a verb, and not an adjective."""
    return clause.auxiliary == "did" and re.match("R?E[DSI]", words.classes[clause.end + offset :]) is not None


def _clause(words: Words, opener: tuple[int, int], start: int) -> Clause | None:
    classes = words.classes
    if words.text(start, start + 1).lower() in ("he", "she", "it", "they"):
        return _predicate(words, opener, (start, start + 1), start + 1)
    for end in range(start + 1, min(start + 14, len(classes))):
        # "Python ships with a tool called X": a plural noun that could be the verb makes a later participle doubtful.
        if end - start > 2 and classes[end - 3 : end - 1] in ("PM", "CM") and verb_lemma(words.words[end - 2], "VBZ"):
            return None
        if _SUBJECT.fullmatch(classes, start, end):
            insert = _INSERT.match(classes, end)
            verb = insert.end() if insert else end
            if re.search("E[IT]", classes[start:end]) and not re.match("R?A", classes[verb:]):
                continue
            if clause := _predicate(words, opener, (start, end), verb):
                return clause
    return None


def _side_remarks(words: Words, clauses: list[Clause]) -> Iterator[Clause]:
    """What is said in passing after a name: "X, a Y,", "X, who ..." and "X, built in ..."."""
    classes = words.classes
    be = "was" if any(clause.auxiliary in ("did", "was", "were", "had") for clause in clauses) else "is"
    for name in _NAME.finditer(classes):
        is_subject = any(clause.subject == name.span() for clause in clauses)
        ends_clause = any(clause.end == name.end() and clause.rest <= name.start() for clause in clauses)
        at = name.end() + 1
        if at >= len(classes) - 1 or not (is_subject or ends_clause):
            continue
        end = _clause_end(words, at + 1)
        is_object = classes[name.start() - 1] != "I" or words.words[name.start() - 1] == "by"
        if words.words[at] == "who" or (words.words[at] == "which" and is_subject):
            yield from filter(None, [_predicate(words, (0, 0), name.span(), at + 1)])
        elif classes[at] == "E" and is_subject and classes[at + 1] == "I":
            yield Clause((0, 0), name.span(), at + 1, end, f"was {words.words[at]}", "was", words.words[at])
        elif words.words[at] in ("a", "an", "the") and (is_subject or is_object):
            is_clause_or_name = re.match(r"[^W]*[AV?]|DP+$|[^OIW]*&", classes[at:end])
            is_list = "," in classes[at:end] or (not is_subject and classes[end : end + 2] == ",&")
            if not is_clause_or_name and not is_list:
                yield Clause((0, 0), name.span(), at, end, be, be, "")


def _descriptions(words: Words, clauses: list[Clause]) -> Iterator[Clause]:
    """In "X is a 1994 comedy directed by Y", the description is a subject that does not give X away."""
    for clause in clauses:
        described = re.match(rf"({NOUN_PHRASE})(?:(E)[IT]|W)", words.classes[clause.rest : clause.end])
        if described and clause.verbs in ("is", "was") and len(described[1]) > 3 and described[1][0] == "D":
            at = clause.rest + described.end(1)
            if described[2]:
                verb = words.words[at]
                be = "is" if verb in ("based", "located", "situated", "owned", "headquartered", "used") else "was"
                yield Clause((0, 0), (clause.rest, at), at + 1, clause.end, f"{be} {verb}", be, verb)
            elif words.words[at] in ("that", "which", "who"):
                yield from filter(None, [_predicate(words, (0, 0), (clause.rest, at), at + 1)])


def _namings(words: Words) -> Iterator[Clause]:
    """ "... a thin outer layer called the cortex" says what that layer is called."""
    for phrase in re.finditer(rf"(?<![DO&JNPp#Q]){NOUN_PHRASE}(?:[OI]G?{NOUN_PHRASE}){{0,2}}(?=,?R?E)", words.classes):
        at = phrase.end() + (words.classes[phrase.end()] == ",")
        naming = _NAMING.match(words.sentence, words.spans[at][0])
        head = re.split("[OI]", phrase[0])[0][-1]
        # In "was for years known as X", it is not the years that are named.
        if naming and head in "NM" and not words.classes.endswith(("G", "AI"), 0, phrase.start()):
            rest, be = at + len(naming[0].split()), "are" if head == "M" else "is"
            yield Clause((0, 0), phrase.span(), rest, _clause_end(words, rest), f"{be} {naming[1]}", be, naming[1])


def _predicate(words: Words, opener: tuple[int, int], subject: tuple[int, int], verb: int) -> Clause | None:
    classes = words.classes
    while classes[verb : verb + 1] == "R":
        if words.words[verb] in ("not", "never", "rarely", "seldom", "no", "hardly"):
            return None
        verb += 1
    if verb >= len(classes) - 1:
        return None
    chain, word = _CHAIN.match(classes, verb), words.words[verb]
    if chain and (chain.end() > verb + 1 or word not in ("has", "have", "had", "does", "do", "did")):
        rest = chain.end()
        auxiliary, remaining = word, re.sub(r"\b(?:also|then|thus|therefore) ", "", words.text(verb + 1, rest))
        verbs = f"{auxiliary} {remaining}".strip()
    elif main := _main_verb(words, subject, verb):
        rest, verbs = verb + 1, word
        auxiliary, remaining = main
    else:
        return None
    if re.search(r"\b(?:having|being)\b(?<!is being)(?<!are being)", verbs):
        return None
    end = _clause_end(words, rest)
    own = classes[rest:end].split("W")[0]
    # A second finite verb means that the first was a noun or a participle after all, or that "that" was left out.
    if re.search(r"(?<!T)[AV]|[NMPCQ#]R?E[DS#C]", own) or "?" in classes[rest:end]:
        return None
    if re.search(r"W[^AVEBT]*$", classes[rest:end]):
        # "X argues that Y, which ..., is Z" was cut before the inner verb.
        cut = rest + classes[rest:end].rindex("W")
        if words.words[cut] in ("that", "which") or cut == rest:
            return None
    if auxiliary == "did" and subject[1] == verb and re.match(r",R?[AV]", classes[end:]):
        return None
    return Clause(opener, subject, rest, end, verbs, auxiliary, remaining)


def _main_verb(words: Words, subject: tuple[int, int], verb: int) -> tuple[str, str] | None:
    word, letter, after = words.words[verb], words.classes[verb], words.classes[verb + 1]
    head = re.split("[OIT]", words.classes[subject[0] : subject[1]])[0]
    is_plural = head.endswith("M") or "&" in head
    if letter in "EA" and words.words[verb + 1] != "by" and (lemma := verb_lemma(word, "VBD")):
        # After a common noun, "associated with" is more often a participle, unless the form is past alone or dated.
        is_doubtful = words.classes[verb - 1] in "NMC" and after in "IT" and verb_lemma(word, "VBN")
        is_start = (not subject[0] or words.classes[subject[0] - 1] == ",") and words.words[verb + 1] != "as"
        is_start = is_start and "C" not in head
        return None if is_doubtful and not is_start else ("did", lemma)
    takes_object = after in "DSCQ#" or (after in "PJ" and words.classes[verb - 1] in "PC")
    is_only_verb = (
        letter == "M" and words.classes[verb - 1] == "P" and not re.match("[^,]*[AVEB]", words.classes[verb:])
    )
    if not (letter in "VBA" or (letter in "NM" and takes_object) or (is_only_verb and after == "I")):
        return None
    if not is_plural and (lemma := verb_lemma(word, "VBZ")):
        return "does", lemma
    could_be_plural = is_plural or words.words[subject[1] - 1].endswith("s")
    return ("do", word) if could_be_plural and (word == "have" or verb_lemma(word, "VB")) else None


def _clause_end(words: Words, at: int) -> int:
    classes = words.classes
    start = at
    while at < len(classes):
        if classes[at] == "," and (items := _LIST.match(classes, at)):
            at = items.end()
        elif (
            classes[at] in ",;"
            or words.words[at] in _NEXT_CLAUSE
            or words.text(at, at + 3) == "as well as"
            or (_NEXT_PREDICATE.match(classes, at) and (classes[at - 1] not in "BEGV" or at == start))
        ):
            break
        else:
            at += 1
    return at
