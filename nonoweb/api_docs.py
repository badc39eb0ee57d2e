"""The API's reference, rendered from its OpenAPI schema. Swagger UI would need inline styles."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from nonoweb.api import api

_Json = dict[str, Any]


@require_safe
def api_docs(request: HttpRequest) -> HttpResponse:
    schema, groups = api.get_openapi_schema(), defaultdict(list)
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            fields = list(_fields(operation, schema["components"]["schemas"]))
            status = min(map(int, operation["responses"]))
            route = {"path": path, "method": method.upper(), "fields": fields, "status": status}
            groups[operation["tags"][0]].append(operation | route)
    return render(request, "nonoweb/api.html", {"groups": groups.items()})


def _fields(operation: _Json, named: _Json) -> Iterator[_Json]:
    for parameter in operation["parameters"]:
        if parameter["in"] == "query":
            yield _field(parameter["name"], parameter["schema"], parameter["required"], "query")
    for kind, content in operation.get("requestBody", {}).get("content", {}).items():
        body = content["schema"]
        body = named[body["$ref"].rpartition("/")[2]] if "$ref" in body else body
        for name, field in body["properties"].items():
            yield _field(
                name, field, name in body.get("required", ()), "JSON" if "json" in kind else "form"
            )


def _field(name: str, schema: _Json, required: bool, place: str) -> _Json:
    kind = schema.get("anyOf", [schema])[0]
    shown = " | ".join(kind.get("enum", ())) or ("file" if name == "file" else kind.get("type"))
    return {
        "name": name,
        "type": shown,
        "required": required,
        "place": place,
        "about": schema.get("description", ""),
    }
