from typing import Any

from rest_framework.pagination import PageNumberPagination


class Pagination(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        """The library says `nullable`, which OpenAPI 3.1 has dropped."""
        page = super().get_paginated_response_schema(schema)
        for key in ("next", "previous"):
            page["properties"][key] = {"type": ["string", "null"], "format": "uri"}
        return page
