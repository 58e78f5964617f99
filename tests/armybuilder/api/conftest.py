"""Every answer in these tests is also checked against the OpenAPI document."""

import json
import re
from functools import cache

import jsonschema
import pytest
from django.test import Client
from drf_spectacular.generators import SchemaGenerator

from tests.players import list_file


@cache
def document():
    return SchemaGenerator().get_schema(public=True)


def check_against_document(method, path, response):
    for template, operations in sorted(document()["paths"].items()):  # "bin" before "{id}"
        pattern = re.sub(r"\{\w+\}", "[^/]+", template)
        if re.fullmatch(pattern, path) and method in operations:
            described = operations[method]["responses"][str(response.status_code)]
            if response.content:
                schema = described["content"]["application/json"]["schema"]
                whole = {**schema, "components": document()["components"]}
                jsonschema.Draft202012Validator(whole).validate(response.json())
            return
    assert response.status_code in (404, 405)


class Caller:
    def __init__(self, client=None, token=None, **headers):
        self.client = client or Client()
        self.headers = headers | ({"Authorization": f"Bearer {token}"} if token else {})

    def __call__(self, method, route, body=None, expect=200):
        path = f"/api/v1/{route}"
        data = body if isinstance(body, bytes) else "" if body is None else json.dumps(body)
        response = self.client.generic(method, path, data, "application/json", headers=self.headers)
        assert response.status_code == expect, (method, route, response.content[:500])
        check_against_document(method.lower(), path.partition("?")[0], response)
        return response.json() if response.content else None


@pytest.fixture
def caller(marines):
    return Caller


@pytest.fixture
def anyone(caller):
    return caller()


@pytest.fixture
def made(anyone):
    return anyone("POST", "lists/", list_file(), expect=201)


@pytest.fixture
def mine(made):
    """Calls a route below the list that was made."""
    call = Caller(token=made["token"])
    return lambda method, route="", *args, **kwargs: call(
        method, f"lists/{made['id']}/{route}", *args, **kwargs
    )
