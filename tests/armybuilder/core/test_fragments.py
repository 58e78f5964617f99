import re
from functools import partial
from operator import mul

import pytest
from django.template import Context, RequestContext, Template, TemplateSyntaxError
from django.urls import reverse

from armybuilder.builder import home
from armybuilder.core import fragments
from armybuilder.lists.models import StoredList
from armybuilder.lists.services import evaluation_of
from tests.fragments import nothing_kept

TOKEN = r'name="(csrfmiddlewaretoken|once)"\s+value="[^"]*"'  # new in each drawing of a form


def test_a_fragment_is_drawn_once_for_each_set_of_values():
    template = Template("{% keep name=row.name number %}{{ name }} {{ number }}{% endkeep %}")

    def render(name, number):
        return template.nodelist[0].render(context.new({"row": {"name": name}, "number": number}))

    with (context := Context()).bind_template(template):
        seen = [render("<b>", 1), render("<b>", 2), render("Rhino", 1), render("<b>", 1)]
    assert seen == ["&lt;b&gt; 1", "&lt;b&gt; 2", "Rhino 1", "&lt;b&gt; 1"]
    assert seen[3] is seen[0]


def test_two_fragments_with_the_same_values_are_kept_apart():
    template = Template("{% keep n %}a{{ n }}{% endkeep %} {% keep n %}b{{ n }}{% endkeep %}")
    assert template.render(Context({"n": 1})) == "a1 b1"


def test_what_is_kept_is_bounded_by_its_length():
    for length in (*range(1_000_000, 1_000_010), fragments.MOST_KEPT + 1):
        assert len(fragments.drawn_once("role", length, partial(mul, "x", length))) == length
    assert 1_000_000 < sum(map(len, fragments.kept.values())) <= fragments.MOST_KEPT


def test_a_fragment_sees_nothing_that_is_not_in_its_key(rf):
    inside = "{{ row }}{{ secret }}{{ panel.notes }}{{ request.path }}{{ csrf_token }}"
    template = Template("{% keep row id=panel.id %}" + inside + "{% endkeep %}")
    page = {"row": "Rhino", "secret": "Titus's", "panel": {"id": 1, "notes": "Ambush"}}
    assert template.render(RequestContext(rf.get("/lists/mine/"), page)) == "Rhino"


def test_a_value_that_a_key_cannot_hold_is_refused(rf):
    with pytest.raises(TypeError, match="WSGIRequest"):
        Template("{% keep request %}{% endkeep %}").render(RequestContext(rf.get("/")))


def test_part_of_a_value_needs_a_name():
    with pytest.raises(TemplateSyntaxError, match=r"name=panel\.id"):
        Template("{% keep panel.id %}{% endkeep %}")


def test_no_fragment_lacks_a_value_that_it_reads(client, installed):
    for slug in home.examples():
        client.post(reverse("builder:example", args=[slug]))
    addresses = []
    for stored in StoredList.objects.all():
        base, units = stored.get_absolute_url(), list(evaluation_of(stored).army.units)
        addresses += [stored.share_url, *(f"{base}units/{id}/" for id in units[::3])]

    def pages():
        answers = [client.get(address, headers={"HX-Request": "true"}) for address in addresses]
        assert {each.status_code for each in answers} == {200}
        return [re.sub(TOKEN, "", each.text) for each in answers]

    from_their_keys = pages()
    with nothing_kept():
        assert pages() == from_their_keys
