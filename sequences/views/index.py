"""The index of sequences, with its search and filters, and the page of new terms."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from sequences import claims, submissions
from sequences.catalogue import ENTRIES, Entry, Form
from sequences.catalogue.published import Source, publication
from sequences.evidence import KnownTerm, Status, known_terms
from sequences.groups import Group, traits_of
from sequences.search import LONGEST_QUERY, Difference, matches
from sequences.views.rows import Row
from sitekit.crowds import copied_for_crowds

_TERMS_SHOWN = 12


@dataclass(frozen=True)
class _Card:
    entry: Entry
    terms: list[KnownTerm]
    difference: Difference | None

    @property
    def start(self) -> str:
        digits = (value.digits for term in self.terms for value in term.values)
        return ", ".join(islice(digits, _TERMS_SHOWN))

    @property
    def as_of(self) -> str:
        return claims.as_of(self.entry)

    @property
    def near_miss(self) -> str:
        assert self.difference
        miss, name = self.difference, "a" if self.entry.form is Form.LIST else "T"
        return (
            f"{name}({', '.join(map(str, miss.value.place))}) is {miss.value.digits}, and you have "
            f"{miss.asked}: a difference of {miss.excess:+d}."
        )

    @property
    def statuses(self) -> set[Status]:
        return {term.status for term in self.terms}


_FILTERS: dict[str, tuple[str, Callable[[_Card], bool]]] = {
    "main": ("The main ones", lambda card: card.entry.main),
    "new": ("With new terms", lambda card: Status.RECORD in card.statuses),
    "hamiltonian": ("Through every vertex", lambda card: traits_of(card.entry).hamiltonian),
    "symmetry": ("Up to symmetry", lambda card: traits_of(card.entry).up_to_symmetry),
}
_BOARDS = ("square", "king", "triangular", "honeycomb", "knight", "cubic", "cylinder", "torus")


@require_safe
@copied_for_crowds
def index(request: HttpRequest) -> HttpResponse:
    query, terms = request.GET.get("q", "").strip(), known_terms(list(ENTRIES.values()))
    found = [_Card(m.entry, terms[m.entry.id], m.difference) for m in matches(query, terms)]
    ticked = [name for name in _FILTERS if request.GET.get(name)]
    cards = [card for card in found if all(_FILTERS[name][1](card) for name in ticked)]
    if (board := request.GET.get("board")) in _BOARDS:
        cards = [card for card in cards if traits_of(card.entry).board == board]
    by_family = {
        family: members
        for family in Group
        if (members := [card for card in cards if traits_of(card.entry).group is family])
    }
    chosen = next((family for family in Group if family == request.GET.get("family")), None)
    if chosen:
        groups = {chosen.heading: by_family[chosen]} if chosen in by_family else {}
    elif query:
        groups = {"Results": cards} if cards else {}
    else:
        groups = {family.heading: members for family, members in by_family.items()}
    context = {
        "total": len(ENTRIES),
        "query": query,
        "oeis_search": "https://oeis.org/search?" + urlencode({"q": query[:LONGEST_QUERY]}),
        "found": found,
        "near": any(card.difference for card in found),
        "filters": [(name, label, name in ticked) for name, (label, _) in _FILTERS.items()],
        "families": [(family, len(members)) for family, members in by_family.items()],
        "boards": [(name, name == board) for name in _BOARDS],
        "chosen": chosen,
        "shown": len(cards),
        "groups": groups.items(),
    }
    return render(request, "sequences/index.html", context)


@require_safe
def records(request: HttpRequest) -> HttpResponse:
    new, once, confirmed = [], [], []
    for name, terms in known_terms(list(ENTRIES.values())).items():
        entry = ENTRIES[name]
        if ours := [term for term in terms if term.status in (Status.RECORD, Status.CORRECTED)]:
            section = {
                "entry": entry,
                "public": claims.what_is_public(entry),
                "rows": [Row(entry, term) for term in ours],
                "submission": submissions.offered(entry, terms),
            }
            new.append(section)
        for term in terms:
            sources = {value.source for value in term.values}
            if term.status is Status.VERIFIED and Source.ELSEWHERE in sources:
                confirmed.append(Row(entry, term))
            elif (
                term.status is Status.COMPUTED and None in sources and publication(entry).can_be_new
            ):
                once.append(Row(entry, term))
    others = {"Past the record, but computed only once": once, "Not new, but confirmed": confirmed}
    context = {"records": new, "others": [group for group in others.items() if group[1]]}
    return render(request, "sequences/records.html", context)
