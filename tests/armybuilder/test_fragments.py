from itertools import count

from django.template import Context, Template


def test_a_fragment_is_drawn_once_for_each_set_of_values():
    template = Template("{% keep row.name number %}{{ row.name }} {{ drawn }}{% endkeep %}")
    drawn = count(1).__next__

    def render(name, number):
        return template.render(Context({"row": {"name": name}, "number": number, "drawn": drawn}))

    seen = [render("<b>", 1), render("<b>", 2), render("Rhino", 1), render("<b>", 1)]
    assert seen == ["&lt;b&gt; 1", "&lt;b&gt; 2", "Rhino 3", "&lt;b&gt; 1"]


def test_two_fragments_with_the_same_values_are_kept_apart():
    template = Template("{% keep n %}a{{ n }}{% endkeep %} {% keep n %}b{{ n }}{% endkeep %}")
    assert template.render(Context({"n": 1})) == "a1 b1"
