"""A site with a page for each sample question, so that the widget's tests do not depend on the content."""

from pathlib import Path
from unittest.mock import patch

from loba.quiz import read_question
from loba_site.build import pipeline
from loba_site.model.questions import Example, Exercise
from tests import positions
from tests.app_code import bundled
from tests.builds import shared_build
from tests.positions import SAMPLES

TEMPLATE = """
{% extends "layouts/base.html" %}
{% from "parts/question.html" import question, example with context %}
{% set title = "Samples" %}
{% set description = "Samples" %}
{% set script = "samples" %}
{% set styles = ["question"] %}
{% block main %}
<h1>{{ title }}</h1>
{% for name, data in questions.items() %}{{ question(data, name) }}{% endfor %}
{% for data in examples %}{{ example(data) }}{% endfor %}
{% endblock %}
"""
ENLIVEN = """
self.results = [];
for (const element of document.querySelectorAll("[data-question]"))
  app.enliven(element, (result) => results.push({ id: element.id, ...result }));
if (document.querySelector("[data-question]")) app.warm();
"""
EXAMPLES = ("meld", "contract", "fits", "points", "move")


def add_samples(site):
    script = bundled("entries/site", "features/question/page", "platform/engine/client") + ENLIVEN
    site.assets.add("samples.js", script.encode())
    site.assets._outputs["samples.js"] = {"imports": [], "modules": []}
    site.files |= site.assets.files
    template = site._jinja.from_string(TEMPLATE)
    questions = {name: read_question(sample.position) for name, sample in SAMPLES.items()}
    for language in site.languages:
        shown = {name: Exercise(question).shown(language) for name, question in questions.items()}
        examples = [Example(questions[name]).shown(language) for name in EXAMPLES]
        site.add_page(template, language, "samples/", questions=shown, examples=[])
        site.add_page(template, language, "samples/examples/", questions={}, examples=examples)
        for name, data in shown.items():
            site.add_page(template, language, f"samples/{name}/", questions={name: data}, examples=[])


def build_with_samples(out):
    with patch.object(pipeline, "SECTIONS", [*pipeline.SECTIONS, add_samples]):
        pipeline.build_site(out)


def site_with_samples():
    return shared_build("samples", build_with_samples, [Path(__file__), Path(positions.__file__)])
